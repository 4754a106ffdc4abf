import { boundsOf, UNBOUNDED } from '../../ir/bounds.js';
import { Evaluator } from '../../../plan/evaluator.js';
import type { F32, Input, Interval } from '../../ir/graph.js';
import type { Context } from '../context.js';
import { UNIFORMS, SPAN } from '../../../plan/layout.js';
import { wordsOf, type Params } from '../params.js';

/** What the host knows about lifetimes without asking a back end. */
export interface LifetimePlan {
  /** The bound for any params. */
  readonly longest: number;
  /** The bound for births with these params, which start at `words[start]`. */
  longestWith(words: ArrayLike<number>, start: number): number;
  /** The lifetime of one birth of a span, from the inputs of the birth program. */
  readonly exact: Evaluator;
}

/** Params lie between `low` and `high`, from `start` on. Nothing is known of any other input. */
function paramsBetween(
  low: ArrayLike<number>,
  high: ArrayLike<number>,
  start = 0,
): (input: Input) => Interval {
  return ({ source, offset }) => {
    const word =
      offset - (source === 'span' ? SPAN.params : source === 'uniforms' ? UNIFORMS.params : Infinity);
    return word >= 0 ? [low[start + word], high[start + word]] : UNBOUNDED;
  };
}

/** The bounds that hold for any params. */
export function anyBoundsOf(value: F32, params: Params): Interval {
  return boundsOf(value)(paramsBetween(wordsOf(params, 'min'), wordsOf(params, 'max')));
}

export function upperBoundOf(value: F32, params: Params): number {
  return anyBoundsOf(value, params)[1];
}

/** The analysis is exact where the machine rounds. */
const withRounding = (bound: number): number => Math.max(0, bound) * (1 + 1e-6);

export function planLifetime(context: Context, lifetime: F32): LifetimePlan {
  const longest = withRounding(upperBoundOf(lifetime, context.params));
  if (!(longest < Infinity)) {
    const message =
      'no upper bound follows from constants, ranges and param limits; give one as "maxLifetime"';
    context.report({ path: [...context.place.path, 'lifetime'], message });
  }
  const bounds = boundsOf(lifetime);
  const boundWith = (words: ArrayLike<number>, start: number): number =>
    Math.min(longest, withRounding(bounds(paramsBetween(words, words, start))[1]));
  // Params may change every frame, and most lifetimes do not depend on them.
  let readsParams = false;
  bounds((input) => {
    readsParams ||= paramsBetween([], [])(input) !== UNBOUNDED;
    return UNBOUNDED;
  });
  return {
    longest,
    longestWith: readsParams ? boundWith : () => longest,
    exact: new Evaluator(lifetime, true),
  };
}
