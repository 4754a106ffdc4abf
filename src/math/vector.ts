// Arithmetic on plain vectors, for loading and importing. It makes garbage, so a frame does not use it.
import type { Vector3 } from './basis.js';

/** At least x, y and z. */
export type Point = readonly number[];

export const AXES = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

export const perAxis = (of: (axis: number) => number): Vector3 => [of(0), of(1), of(2)];

export const minus = (a: Point, b: Point): Vector3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];

export const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export const cross = (a: Point, b: Point): Vector3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** A vector with no length stays as it is. */
export function unit([x, y, z]: Point): Vector3 {
  const length = Math.hypot(x, y, z) || 1;
  return [x / length, y / length, z / length];
}

/** From a list with three numbers for each point. */
export const pointAt = (numbers: ArrayLike<number>, index: number): Vector3 => [
  numbers[3 * index],
  numbers[3 * index + 1],
  numbers[3 * index + 2],
];
