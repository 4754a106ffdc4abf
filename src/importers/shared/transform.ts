// Matrices are 16 numbers, column-major. Quaternions are x, y, z, w. Angles are in degrees.

export type Vec3 = [number, number, number];
export type Quaternion = [number, number, number, number];
export type Matrix = readonly number[];
type Numbers = readonly number[];

export const IDENTITY: Matrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
export const DEGREES = 180 / Math.PI;

const each = (of: (axis: number) => number): Vec3 => [of(0), of(1), of(2)];
const axisOf = (matrix: Matrix, column: number): Vec3 => each((row) => matrix[4 * column + row]);
const dot = (a: Numbers, b: Numbers): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = (a: Numbers, b: Numbers): Vec3 =>
  each((i) => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]);
export const unit = (v: Numbers): Vec3 => each((i) => v[i] / (Math.hypot(...v) || 1));

/** The last acts first, so a parent comes before its child. */
export function multiply(...matrices: readonly Matrix[]): Matrix {
  return matrices.reduce((a, b) =>
    a.map((_, i) => [0, 1, 2, 3].reduce((sum, k) => sum + a[4 * k + (i & 3)] * b[(i & ~3) + k], 0)),
  );
}

/** Scales, then turns, then moves. */
export function compose(
  position: Numbers = [0, 0, 0],
  rotation: Numbers = [0, 0, 0, 1],
  scale: Numbers = [1, 1, 1],
): Matrix {
  const [x, y, z, w] = rotation.map((part) => part / (Math.hypot(...rotation) || 1));
  const axes = [
    [1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)],
    [2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)],
    [2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)],
  ];
  return [
    ...axes.flatMap((axis, i) => [...axis.map((part) => part * scale[i]), 0]),
    ...each((i) => position[i]),
    1,
  ];
}

/** `order` is as three.js names it, with the last axis acting first. Unity's, Godot's and Babylon's is `YXZ`. */
export function fromEuler(degrees: Numbers, order = 'XYZ'): Quaternion {
  return [...order]
    .map((letter): Quaternion => {
      const axis = 'XYZ'.indexOf(letter);
      const half = degrees[axis] / DEGREES / 2;
      return [...each((i) => (i === axis ? Math.sin(half) : 0)), Math.cos(half)];
    })
    .reduce((a, b) => [...each((i) => a[3] * b[i] + b[3] * a[i] + cross(a, b)[i]), a[3] * b[3] - dot(a, b)]);
}

export const determinant = (matrix: Matrix): number =>
  dot(axisOf(matrix, 0), cross(axisOf(matrix, 1), axisOf(matrix, 2)));

export const transformVector = (matrix: Matrix, v: Numbers): Vec3 =>
  each((i) => matrix[i] * v[0] + matrix[4 + i] * v[1] + matrix[8 + i] * v[2]);

export function transformPoint(matrix: Matrix, point: Numbers): Vec3 {
  const turned = transformVector(matrix, point);
  return each((i) => turned[i] + matrix[12 + i]);
}

/** The rows of the inverse, times the determinant. */
const cofactorsOf = (matrix: Matrix): Vec3[] =>
  [0, 1, 2].map((i) => cross(axisOf(matrix, (i + 1) % 3), axisOf(matrix, (i + 2) % 3)));

export function transformNormal(matrix: Matrix, normal: Numbers): Vec3 {
  const [[a, b, c], sign] = [cofactorsOf(matrix), determinant(matrix) < 0 ? -1 : 1];
  return unit(each((i) => sign * (a[i] * normal[0] + b[i] * normal[1] + c[i] * normal[2])));
}

/** A matrix that flattens has no inverse, and gives the identity. */
export function invert(matrix: Matrix): Matrix {
  const [rows, volume] = [cofactorsOf(matrix), determinant(matrix)];
  if (!volume) return IDENTITY;
  const columns = [0, 1, 2].flatMap((column) => [...each((row) => rows[row][column] / volume), 0]);
  return [...columns, ...each((row) => -dot(rows[row], axisOf(matrix, 3)) / volume), 1];
}

/** The same placement, with the other handedness. */
export const mirrorZ = (matrix: Matrix): Matrix =>
  matrix.map((entry, i) => ((i >> 2 === 2) !== ((i & 3) === 2) ? -entry : entry));

export interface Placement {
  position: Vec3;
  /** Euler XYZ. */
  rotation: Vec3;
  /** A mirror is a negative x. */
  scale: Vec3;
  /** A parent that is scaled unevenly shears a child that is turned, and these three cannot say so. */
  isSheared: boolean;
}

export function decompose(matrix: Matrix): Placement {
  const scale = each((i) => Math.hypot(...axisOf(matrix, i)) * (i === 0 && determinant(matrix) < 0 ? -1 : 1));
  const axes = [0, 1, 2].map((i) => each((row) => matrix[4 * i + row] / (scale[i] || 1)));
  const isSheared = axes.some((axis, i) => Math.abs(dot(axis, axes[(i + 1) % 3])) > 1e-3);
  // An axis that is scaled to nothing follows from the other two.
  for (const i of [0, 1, 2]) if (!scale[i]) axes[i] = cross(axes[(i + 1) % 3], axes[(i + 2) % 3]);
  const x = unit(axes[0]);
  const z = unit(cross(x, axes[1]));
  const y = cross(z, x);
  const radians =
    Math.abs(z[0]) < 1 - 1e-10
      ? [Math.atan2(-z[1], z[2]), Math.asin(z[0]), Math.atan2(-y[0], x[0])]
      : [Math.atan2(y[2], y[1]), (Math.sign(z[0]) * Math.PI) / 2, 0];
  return { position: axisOf(matrix, 3), rotation: each((i) => radians[i] * DEGREES), scale, isSheared };
}

/** The `transform` key of an emitter or a shape, without what is at its default. `undefined` if all is. */
export function transformKey(
  matrix: Matrix,
): { position?: Vec3; rotation?: Vec3; scale?: number | Vec3 } | undefined {
  const placement = decompose(matrix);
  // The sources hold 32-bit floats, whose noise would show as 89.99999 and 1e-8.
  const round = (v: Vec3, decimals: number): Vec3 => each((i) => Number(v[i].toFixed(decimals)) || 0);
  const [position, rotation] = [round(placement.position, 5), round(placement.rotation, 3)];
  const scale = each((i) => Number(placement.scale[i].toPrecision(5)) || 0);
  const isEven = scale.every((factor) => factor === scale[0]);
  const key = {
    ...(position.some(Boolean) && { position }),
    ...(rotation.some(Boolean) && { rotation }),
    ...(!(isEven && scale[0] === 1) && { scale: isEven ? scale[0] : scale }),
  };
  return Object.keys(key).length > 0 ? key : undefined;
}
