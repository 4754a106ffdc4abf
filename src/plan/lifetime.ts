import type { Evaluator } from './evaluator.js';

/** What the host knows about lifetimes without asking a back end. */
export interface LifetimePlan {
  /** The bound for any params. */
  readonly longest: number;
  /** Where lifetimes depend on params: the bound for those that it is given as its arguments. */
  readonly bound: Evaluator | undefined;
  /** For a root emitter with `maxParticles`: the lifetime of one birth, from the inputs of the birth program. */
  readonly exact: Evaluator | undefined;
}

/** The analysis is exact where the machine rounds. */
export const withRounding = (bound: number): number => Math.max(0, bound) * (1 + 1e-6);

const inputs = { argument: [] as number[] };

/** Bounds the lifetime of births whose params start at `words[start]`. */
export function longestWith(
  { longest, bound }: LifetimePlan,
  words: ArrayLike<number>,
  start: number,
): number {
  if (!bound) return longest;
  for (let i = start; i < words.length; i++) inputs.argument[i - start] = words[i];
  const seconds = withRounding(bound.run(inputs));
  return seconds < longest ? seconds : longest;
}
