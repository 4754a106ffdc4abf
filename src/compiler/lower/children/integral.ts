import { add, floor, less, max, mul, neg, select, sub } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import type { Vector } from '../../ir/library/vector.js';
import { CHILD_BLOCK } from '../../../plan/plan.js';
import type { State } from '../state.js';

export const ceil = (x: F32): F32 => neg(floor(neg(x)));

/** The integral of a sub-emitter's rate, stored in the parent particle. Child k is born when it passes k. */
export interface Integral {
  readonly value: F32;
  readonly words: Vector;
  /** The words once `added` is in them. */
  readonly next: Vector;
}

/**
 * With `isLong` the sum is compensated: over more children than a block holds, its rounding would add up to whole
 * births.
 */
export function integralOf(state: State, added: F32, isLong: boolean): Integral {
  const sum = state.word();
  const nextSum = add(sum, added);
  if (!isLong) return { value: sum, words: [sum], next: [nextSum] };
  const error = state.word();
  return {
    value: select(less(CHILD_BLOCK, sum), add(sum, error), sum),
    words: [sum, error],
    next: [nextSum, add(error, sub(added, sub(nextSum, sum)))],
  };
}

/** An f32 sum drifts, so a margin keeps out a birth that is due exactly at the end. */
export function roundsBefore(total: F32, isLong: boolean): F32 {
  const short = mul(total, 1 - 1e-5);
  return ceil(isLong ? max(short, sub(mul(total, 1 - 2 ** -22), 0.02)) : short);
}
