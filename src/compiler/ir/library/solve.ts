// Linear systems, which only stiff forces need.
import { add, div, less, max, select } from '../builder.js';
import type { F32 } from '../graph.js';
import { choose, dot, times, type Vector } from './vector.js';
import { cofactorsOf, determinantOf, type Matrix } from './matrix.js';
import { greatest, manhattanLength } from './reductions.js';

export const diagonalOf = (matrix: Matrix): Vector => matrix.map((column, i) => column[i]);

export const plusDiagonal = (matrix: Matrix, x: F32): Matrix =>
  matrix.map((column, i) => column.map((entry, j) => (i === j ? add(entry, x) : entry)));

/** No vector is stretched by much more than this. */
export function normOf(matrix: Matrix): F32 {
  return greatest([...new Set(matrix.map(manhattanLength))]);
}

/** Solves matrix × x = `right`, for a matrix near or above the identity. One near singular gives a short x. */
export function solve(matrix: Matrix, right: Vector): Vector {
  const isDiagonal = matrix.every((column, i) => column.every((entry, j) => i === j || entry === 0));
  if (isDiagonal) return diagonalOf(matrix).map((x, i) => div(right[i], select(less(x, 0.25), 1, x)));
  const rows = cofactorsOf(matrix);
  const determinant = determinantOf(matrix);
  return choose(
    less(0.1, determinant),
    times(
      rows.map((row) => dot(row, right)),
      div(1, determinant),
    ),
    times(right, div(1, max(normOf(matrix), 1))),
  );
}
