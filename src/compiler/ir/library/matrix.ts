import type { F32 } from '../graph.js';
import { cross, dot, plus, times, type Vector } from './vector.js';

/** Three columns of three. Entries that are the constant 0 cost nothing. */
export type Matrix = readonly Vector[];

export const transform = (matrix: Matrix, vector: Vector): Vector =>
  matrix.map((column, i) => times(column, vector[i])).reduce(plus);

export const transpose = (matrix: Matrix): Matrix =>
  matrix.map((_, row) => matrix.map((column) => column[row]));

/** The rows of the inverse, times the determinant. */
export const cofactorsOf = ([a, b, c]: Matrix): Matrix => [cross(b, c), cross(c, a), cross(a, b)];

export const determinantOf = ([a, b, c]: Matrix): F32 => dot(a, cross(b, c));
