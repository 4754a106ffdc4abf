// Whether a long stretch of births may fill a `maxParticles`. If not, the stretch is counted and not played.
import type { Evaluator, Inputs } from '../../plan/evaluator.js';
import type { Operand, Program } from '../../plan/program.js';

/** A cap that is this many standard deviations above the mean is reached by one birth in a thousand million. */
const DEVIATIONS = 6;
const FIRST_SAMPLES = 512;

/**
 * Whether a program's result is independent from birth to birth, and alike for all. It is, if only a hash sees the
 * birth's number: `time`, `index` and a place along a move all make a float of it.
 */
function isRandom({ instructions }: Program): boolean {
  const numbers = new Set<Operand>();
  for (const instruction of instructions) {
    const { op, input, operands } = instruction;
    const seesNumber = input?.source === 'argument' || operands.some((operand) => numbers.has(operand));
    if (seesNumber && op === 'toFloat') return false;
    if (seesNumber && op !== 'imul') numbers.add(instruction);
  }
  return true;
}

/**
 * Whether births at up to `pace` a second, with lifetimes up to `longest`, stay within `room` for all practical purposes.
 * It works out at most about `budget` lifetimes, of the births of `inputs`.
 */
export function staysWithin(
  room: number,
  pace: number,
  longest: number,
  lifetime: Evaluator,
  inputs: Inputs & { argument: number[] },
  budget: number,
): boolean {
  if (room <= 0 || !isRandom(lifetime.program)) return false;
  let [count, sum, squares, differences, last] = [0, 0, 0, 0, lifetime.run(inputs)];
  for (let samples = FIRST_SAMPLES; samples <= budget; samples *= 2) {
    for (; count < samples; count++) {
      inputs.argument[0] = count;
      const value = Math.max(0, lifetime.rerun(inputs)) || 0;
      sum += value;
      squares += value * value;
      differences += Math.abs(value - last);
      last = value;
    }
    // A birth that lives to an age with the chance p adds p to the mean of the living, and p(1 - p) to their variance.
    const mean = (pace * sum) / count;
    const variance = (pace * differences) / (2 * count);
    const samplingVariance = (pace ** 2 * Math.max(0, squares / count - (sum / count) ** 2)) / count;
    // Long lives may be too rare to be among the samples, and a small count has a longer tail than a bell curve.
    const unseen = (3 * pace * longest) / count + 2;
    if (mean + unseen + DEVIATIONS * Math.sqrt(variance + samplingVariance) <= room) return true;
    if (mean + DEVIATIONS * (Math.sqrt(variance) - Math.sqrt(samplingVariance)) > room) return false;
  }
  return false;
}
