// From the matrices of other engines to the `transform` key of an effect.
import type { Vector3 } from '../../math/basis.js';
import { axisOf, DEGREES, determinant, type Matrix } from '../../math/matrix.js';
import { cross, dot, perAxis, unit } from '../../math/vector.js';

/** The same placement, with the other handedness. */
export const mirrorZ = (matrix: Matrix): Matrix =>
  matrix.map((entry, i) => ((i >> 2 === 2) !== ((i & 3) === 2) ? -entry : entry));

export interface Placement {
  position: Vector3;
  /** Euler XYZ. */
  rotation: Vector3;
  /** A mirror is a negative x. */
  scale: Vector3;
  /** A parent that is scaled unevenly shears a child that is turned, and these three cannot say so. */
  isSheared: boolean;
}

export function decompose(matrix: Matrix): Placement {
  const scale = perAxis(
    (i) => Math.hypot(...axisOf(matrix, i)) * (i === 0 && determinant(matrix) < 0 ? -1 : 1),
  );
  const axes = [0, 1, 2].map((i) => perAxis((row) => matrix[4 * i + row] / (scale[i] || 1)));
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
  return { position: axisOf(matrix, 3), rotation: perAxis((i) => radians[i] * DEGREES), scale, isSheared };
}

/** The `transform` key of an emitter or a shape, without what is at its default. `undefined` if all is. */
export function transformKey(
  matrix: Matrix,
): { position?: Vector3; rotation?: Vector3; scale?: number | Vector3 } | undefined {
  const placement = decompose(matrix);
  // The sources hold 32-bit floats, whose noise would show as 89.99999 and 1e-8.
  const round = (v: Vector3, decimals: number): Vector3 =>
    perAxis((i) => Number(v[i].toFixed(decimals)) || 0);
  const [position, rotation] = [round(placement.position, 5), round(placement.rotation, 3)];
  const scale = perAxis((i) => Number(placement.scale[i].toPrecision(5)) || 0);
  const isEven = scale.every((factor) => factor === scale[0]);
  const key = {
    ...(position.some(Boolean) && { position }),
    ...(rotation.some(Boolean) && { rotation }),
    ...(!(isEven && scale[0] === 1) && { scale: isEven ? scale[0] : scale }),
  };
  return Object.keys(key).length > 0 ? key : undefined;
}
