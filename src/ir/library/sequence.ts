import { bounded } from '../bounds.js';
import { iadd, imul, mul, shr, toFloat } from '../builder.js';
import type { F32, U32 } from '../graph.js';
import { series } from './scalar.js';

/** The root of x^(d+1) = x + 1: the golden ratio, and its kin for more dimensions. */
const RATIOS = [1, 1.618033988749895, 1.324717957244746, 1.220744084605759];

/**
 * Point `n` of Roberts' low-discrepancy sequence in up to three dimensions, each in [0, 1). Any run of its
 * points covers the cube evenly. It is worked in fixed point, so the millionth is as exact as the first.
 */
export function evenSequence(n: U32, dimensions: number): F32[] {
  const strides = series(dimensions, (axis) => Math.round(2 ** 32 / RATIOS[dimensions] ** (axis + 1)));
  return strides.map((stride) =>
    bounded(mul(toFloat(shr(iadd(imul(n, stride), 2 ** 31), 8)), 2 ** -24), [0, 1]),
  );
}
