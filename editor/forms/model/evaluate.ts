import { hasSlopes, lowerCurve, lowerHermite, lowerExpression, Mistake } from 'iskra/tools';
import {
  componentsOf,
  holdsMode,
  isComponents,
  isCurve,
  isIntegral,
  isNumbers,
  isPick,
  isProduct,
  isRange,
  isSum,
  partsOf,
  resized,
  type Curve,
  type Term,
  type Value,
} from './value.js';

export type Names = ReadonlyMap<string, readonly number[]>;

/** A sample particle with a lifetime of one second, for previewing a value. */
export interface Sample {
  readonly life: number;
  /** What every random draw gives, from 0 to 1. */
  readonly draw: number;
  /** The params. */
  readonly names?: Names;
}

function evaluateExpression(text: string, { life, draw, names }: Sample): readonly number[] | undefined {
  const lookUp = (name: string): readonly number[] => {
    const known = name === 'life' || name === 'age' ? [life] : name === 'lifetime' ? [1] : names?.get(name);
    if (!known) throw new Mistake('only a real particle knows this');
    return known;
  };
  try {
    const result = lowerExpression(text, { lookUp, random: () => draw }, '');
    return isNumbers(result) ? result : undefined;
  } catch (error) {
    if (error instanceof Mistake) return undefined;
    throw error;
  }
}

function evaluateAll(values: readonly Value[], sample: Sample): number[][] | undefined {
  const all = values.map((value) => evaluate(value, sample));
  if (!all.every((components) => components !== undefined)) return undefined;
  const size = Math.max(...all.map(({ length }) => length));
  return all.map((components) => resized(components, size));
}

function evaluateHermite(curve: Curve, values: number[][], { life }: Sample): readonly number[] | undefined {
  try {
    return lowerHermite(life, curve, values) as number[];
  } catch (error) {
    if (error instanceof Mistake) return undefined;
    throw error;
  }
}

function evaluateCurve({ curve, easing }: Curve, sample: Sample): readonly number[] | undefined {
  // No easing looks further than one key beyond its segment, which keeps a long curve cheap.
  const last = curve.findLastIndex(([life]) => life <= sample.life);
  const near = curve.slice(Math.max(last - 1, 0), last + 3);
  const values = evaluateAll(
    near.map(([, term]) => term),
    sample,
  );
  if (values && hasSlopes({ curve: near })) return evaluateHermite({ curve: near }, values, sample);
  const result =
    values &&
    lowerCurve(
      sample.life,
      near.map(([life]) => life),
      values,
      easing,
    );
  return isNumbers(result) ? result : undefined;
}

const INTEGRAL_STEPS = 32;

const combined = (all: number[][] | undefined, operation: (a: number, b: number) => number) =>
  all?.reduce((total, next) => total.map((x, i) => operation(x, next[i])));

function evaluateIntegral(rate: Value, sample: Sample): readonly number[] | undefined {
  if (holdsMode(rate, 'integral')) return undefined;
  const step = sample.life / INTEGRAL_STEPS;
  const rates = Array.from({ length: INTEGRAL_STEPS }, (_, i) =>
    evaluate(rate, { ...sample, life: (i + 0.5) * step }),
  );
  if (!rates.every((components) => components !== undefined)) return undefined;
  return rates[0].map((_, i) => rates.reduce((area, components) => area + components[i] * step, 0));
}

/** The engine's own lowering, which folds to plain numbers. Undefined for a value that needs a real particle. */
export function evaluate(value: Value, sample: Sample): readonly number[] | undefined {
  if (isCurve(value)) return evaluateCurve(value, sample);
  if (isPick(value)) return evaluate(value.pick[Math.floor(sample.draw * (value.pick.length - 1))], sample);
  if (isIntegral(value)) return evaluateIntegral(value.integral, sample);
  if (isProduct(value)) return combined(evaluateAll(value.multiply, sample), (a, b) => a * b);
  if (isSum(value)) return combined(evaluateAll(value.add, sample), (a, b) => a + b);
  if (isComponents(value)) return evaluateAll(partsOf(value), sample)?.map(([x]) => x);
  if (!isRange(value)) return componentsOf(value as Term) ?? evaluateExpression(value as string, sample);
  const [from, to] = evaluateAll([value.min, value.max], sample) ?? [];
  return from?.map((x, i) => x + (to[i] - x) * sample.draw);
}
