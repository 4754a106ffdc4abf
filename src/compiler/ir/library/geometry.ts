import { div, max, min, mul, sub } from '../builder.js';
import type { F32 } from '../graph.js';
import type { Matrix } from './matrix.js';
import { dot, length, minus, plus, times, type Vector } from './vector.js';

/** The identity matrix. */
export const UNIT_AXES: Matrix = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/** The part of a vector that is at right angles to a unit vector. */
export const perpendicular = (vector: Vector, unit: Vector): Vector =>
  minus(vector, times(unit, dot(vector, unit)));

/** The factor, at most 1, that makes a vector no longer than `limit`. */
export const limitingFactor = (vector: Vector, limit: F32): F32 =>
  min(div(limit, max(length(vector), 1e-12)), 1);

/** The point `reach` of the way from a triangle's first corner to the far side, and `across` of the way along that. */
export const inTriangle = ([a, b, c]: readonly Vector[], reach: F32, across: F32): Vector =>
  plus(a, plus(times(minus(b, a), mul(reach, sub(1, across))), times(minus(c, a), mul(reach, across))));
