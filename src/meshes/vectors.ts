export type Point = readonly number[];

export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];

export const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export const cross = (a: Point, b: Point): Point => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** One with no length faces +z. */
export function normalize([x, y, z]: Point): Point {
  const length = Math.sqrt(x * x + y * y + z * z);
  return length ? [x / length, y / length, z / length] : [0, 0, 1];
}

export const pointAt = (numbers: ArrayLike<number>, index: number): Point => [
  numbers[3 * index],
  numbers[3 * index + 1],
  numbers[3 * index + 2],
];

export const transformPoint = (m: Point, [x, y, z]: Point): Point =>
  [0, 1, 2].map((row) => m[row] * x + m[4 + row] * y + m[8 + row] * z + m[12 + row]);

/** By the inverse transpose, so that it stays at right angles to a stretched surface, and outside a mirrored one. */
export function transformNormal(m: Point, normal: Point): Point {
  const [x, y, z] = [m.slice(0, 3), m.slice(4, 7), m.slice(8, 11)];
  const [a, b, c] = [cross(y, z), cross(z, x), cross(x, y)];
  const sign = dot(x, a) < 0 ? -1 : 1;
  return [0, 1, 2].map((row) => sign * dot([a[row], b[row], c[row]], normal));
}
