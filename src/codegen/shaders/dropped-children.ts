import type { EmitterPlan, SpawnSourcePlan } from '../../plan/plan.js';
import { printConstant, type Printer } from './print.js';

/**
 * The births that `maxChildren` drops are counted in the first slot of each spawn source, in f32 words after the
 * slot's `Made`. `seen` is the rounds of its present parent that have been dealt with. The count is that of all its
 * parents so far, in two digits, since one f32 would soon miss single births.
 */
export const Drops = { seen: 1, low: 2, high: 3 } as const;
export const DROPS_RADIX = 2 ** 23;

export const dropsWord = (printer: Printer, { words }: EmitterPlan, word: number): string =>
  printer.word('record', words.length + word);

/** For a slot with a new parent. `isUsed` is false if it has had none before. */
export function resetDrops(printer: Printer, plan: EmitterPlan, isUsed: string): string {
  const [seen, low, high] = Object.values(Drops).map((word) => dropsWord(printer, plan, word));
  return `${seen} = 0u;\nif (!(${isUsed})) {\n${low} = 0u;\n${high} = 0u;\n}`;
}

/** Counts what the rounds up to `passed`, of `size` births each, have no room for. */
export function countDrops(
  printer: Printer,
  plan: EmitterPlan,
  { width, rounds, countsExcess }: SpawnSourcePlan,
  passed: string,
  size: string,
): string {
  const { declare } = printer.dialect;
  const [seen, low, high] = Object.values(Drops).map((word) => dropsWord(printer, plan, word));
  const [most, widest, radix, share] = [rounds, width, DROPS_RADIX, 1 / DROPS_RADIX].map((value) =>
    printConstant('f32', value),
  );
  const excess = countsExcess
    ? `max(passed - max(asFloat(${seen}), ${most}), 0.0)`
    : `max(floor(${size}) - ${widest}, 0.0) * max(min(passed, ${most}) - asFloat(${seen}), 0.0)`;
  return `${declare('f32', 'passed', `floor(${passed})`)}
if (asFloat(${seen}) < passed && passed < 3e38) {
${declare('f32', 'excess', excess)}
${declare('f32', 'wholes', `floor(excess * ${share})`)}
${declare('f32', 'rest', `asFloat(${low}) + (excess - wholes * ${radix})`)}
${declare('f32', 'carry', `floor(rest * ${share})`)}
${low} = asBits(rest - carry * ${radix});
${high} = asBits(asFloat(${high}) + wholes + carry);
${seen} = asBits(passed);
}`;
}
