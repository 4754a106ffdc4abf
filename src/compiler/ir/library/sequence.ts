import { bounded } from '../bounds.js';
import { iadd, imul, mul, shr, toFloat } from '../builder.js';
import type { F32, U32 } from '../graph.js';
import { series } from './scalar.js';

/** The root of x^(d+1) = x + 1: the golden ratio, and its kin for more dimensions. */
const RATIOS = [1, 1.618033988749895, 1.324717957244746, 1.220744084605759];

/** The fraction of a half plus `n` strides. In fixed point, so the millionth is as exact as the first. */
function stepRound(n: U32, stride: number): F32 {
  const bits = iadd(imul(n, Math.round(stride * 2 ** 32)), 2 ** 31);
  return bounded(mul(toFloat(shr(bits, 8)), 2 ** -24), [0, 1]);
}

/** Point `n` of Roberts' sequence in up to three dimensions. Any run of its points covers the cube evenly. */
export function evenSequence(n: U32, dimensions: number): F32[] {
  return series(dimensions, (axis) => RATIOS[dimensions] ** -(axis + 1)).map((stride) =>
    stepRound(n, stride),
  );
}

/**
 * Up to two more coordinates for points whose first goes up in equal steps. The golden and the silver ratio
 * are the farthest from any fraction, so the points form no stripes when seen along either of these axes.
 */
export function latticeAxes(n: U32, count: number): F32[] {
  return [1 / RATIOS[1], Math.SQRT2 - 1].slice(0, count).map((stride) => stepRound(n, stride));
}
