import { add, div, less, mul, select, sub } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';

/**
 * The slope at each key that keeps a cubic between its keys: a weighted harmonic mean of the two secants
 * (Fritsch and Butland). It is level at a peak, beside a jump, and at the ends, where the curve holds.
 */
function monotoneSlopes(widths: readonly number[], changes: readonly F32[]): F32[] {
  const inner = widths.slice(1).map((after, i) => {
    const before = widths[i];
    if (!(before > 0 && after > 0)) return 0;
    const slowness = add(
      div((2 * after + before) * before, changes[i]),
      div((after + 2 * before) * after, changes[i + 1]),
    );
    return select(less(0, mul(changes[i], changes[i + 1])), div(3 * (before + after), slowness), 0);
  });
  return [0, ...inner, 0];
}

/** A Hermite segment has moved by its share times this polynomial of its share. The tangents are for a width of 1. */
export function cubicOf(change: F32, first: F32, last: F32): F32[] {
  const cubic = sub(add(first, last), mul(2, change));
  return [first, sub(sub(change, first), cubic), cubic];
}

export function smoothCubics(widths: readonly number[], changes: readonly F32[]): F32[][] {
  const slopes = monotoneSlopes(widths, changes);
  return widths.map((width, i) => cubicOf(changes[i], mul(slopes[i], width), mul(slopes[i + 1], width)));
}
