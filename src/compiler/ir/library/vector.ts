import { bounded } from '../bounds.js';
import { add, div, equal, finite, mul, select, sqrt, sub } from '../builder.js';
import { type Bool, type F32 } from '../graph.js';

/** One to four components. */
export type Vector = readonly F32[];

export const ZERO: Vector = [0, 0, 0];
/** The unit vectors along x, y and z. */
export const AXES: readonly Vector[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

export function plus(a: Vector, b: Vector): Vector {
  return a.map((x, i) => add(x, b[i]));
}

export function minus(a: Vector, b: Vector): Vector {
  return a.map((x, i) => sub(x, b[i]));
}

export function times(vector: Vector, factor: F32): Vector {
  return vector.map((x) => mul(x, factor));
}

export function choose(condition: Bool, a: Vector, b: Vector): Vector {
  return a.map((x, i) => select(condition, x, b[i]));
}

export function dot(a: Vector, b: Vector): F32 {
  return a.reduce<F32>((sum, x, i) => add(sum, mul(x, b[i])), 0);
}

export function cross(a: Vector, b: Vector): Vector {
  return [1, 2, 0].map((i) => sub(mul(a[i], b[(i + 1) % 3]), mul(a[(i + 1) % 3], b[i])));
}

export function length(vector: Vector): F32 {
  return sqrt(dot(vector, vector));
}

/** Zero stays zero. */
export function normalize(vector: Vector): Vector {
  const size = length(vector);
  const factor = div(1, select(equal(size, 0), 1, size));
  return times(vector, factor).map((x) => bounded(x, [-1, 1]));
}

/** One test serves all: a sum is not finite if any of its terms is not. */
export function allFinite(values: Vector): Bool {
  return finite(values.reduce<F32>((sum, x) => add(sum, x), 0));
}
