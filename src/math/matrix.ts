// Matrices are 16 numbers, column-major. Quaternions are x, y, z, w. Angles are in degrees.
import type { Vector3 } from './basis.js';
import { cross, dot, perAxis, type Point } from './vector.js';

export type Quaternion = [number, number, number, number];

export type Matrix = readonly number[];

export const IDENTITY: Matrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

export const DEGREES = 180 / Math.PI;

export const axisOf = (matrix: ArrayLike<number>, column: number): Vector3 =>
  perAxis((row) => matrix[4 * column + row]);

/** The last acts first, so a parent comes before its child. */
export function multiply(...matrices: readonly Matrix[]): Matrix {
  return matrices.reduce((a, b) =>
    a.map((_, i) => [0, 1, 2, 3].reduce((sum, k) => sum + a[4 * k + (i & 3)] * b[(i & ~3) + k], 0)),
  );
}

/** Scales, then turns, then moves. */
export function compose(
  position: Point = [0, 0, 0],
  rotation: Point = [0, 0, 0, 1],
  scale: Point = [1, 1, 1],
): Matrix {
  const [x, y, z, w] = rotation.map((part) => part / (Math.hypot(...rotation) || 1));
  const axes = [
    [1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)],
    [2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)],
    [2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)],
  ];
  return [
    ...axes.flatMap((axis, i) => [...axis.map((part) => part * scale[i]), 0]),
    ...perAxis((i) => position[i]),
    1,
  ];
}

/** `order` is as three.js names it, with the last axis acting first. Unity's, Godot's and Babylon's is `YXZ`. */
export function fromEuler(degrees: Point, order = 'XYZ'): Quaternion {
  return [...order]
    .map((letter): Quaternion => {
      const axis = 'XYZ'.indexOf(letter);
      const half = degrees[axis] / DEGREES / 2;
      return [...perAxis((i) => (i === axis ? Math.sin(half) : 0)), Math.cos(half)];
    })
    .reduce((a, b) => [
      ...perAxis((i) => a[3] * b[i] + b[3] * a[i] + cross(a, b)[i]),
      a[3] * b[3] - dot(a, b),
    ]);
}

export const determinant = (matrix: ArrayLike<number>): number =>
  dot(axisOf(matrix, 0), cross(axisOf(matrix, 1), axisOf(matrix, 2)));

export const transformVector = (m: Matrix, [x, y, z]: Point): Vector3 =>
  perAxis((row) => m[row] * x + m[4 + row] * y + m[8 + row] * z);

export const transformPoint = (m: Matrix, [x, y, z]: Point): Vector3 =>
  perAxis((row) => m[row] * x + m[4 + row] * y + m[8 + row] * z + m[12 + row]);

/** The rows of the inverse, times the determinant. */
function cofactorsOf(matrix: Matrix): Vector3[] {
  const [x, y, z] = [axisOf(matrix, 0), axisOf(matrix, 1), axisOf(matrix, 2)];
  return [cross(y, z), cross(z, x), cross(x, y)];
}

/**
 * By the inverse transpose, so that it stays at right angles to a stretched surface, and outside a mirrored one.
 * The result is not of length 1.
 */
export function transformNormal(matrix: Matrix, normal: Point): Vector3 {
  const [a, b, c] = cofactorsOf(matrix);
  const sign = dot(axisOf(matrix, 0), a) < 0 ? -1 : 1;
  return perAxis((row) => sign * dot([a[row], b[row], c[row]], normal));
}

/** A matrix that flattens has no inverse, and gives the identity. */
export function invert(matrix: Matrix): Matrix {
  const [rows, volume] = [cofactorsOf(matrix), determinant(matrix)];
  if (!volume) return IDENTITY;
  const columns = [0, 1, 2].flatMap((column) => [...perAxis((row) => rows[row][column] / volume), 0]);
  return [...columns, ...perAxis((row) => -dot(rows[row], axisOf(matrix, 3)) / volume), 1];
}
