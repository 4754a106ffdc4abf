import { IDENTITY, type Matrix } from '../../math/matrix.js';
import { AXES } from '../../math/vector.js';
import { tidy } from '../shared/numbers.js';
import type { System } from './system.js';
import { factorOf, isZero, plus, textOf, times, type Term, type Vector } from './terms.js';

/** Where an emitter's x, y and z lead. Babylon turns and scales places and directions by them, but not sizes. */
export type Axes = readonly Vector[];

export const UNTURNED: Axes = AXES;

/** The scale along each axis, if none is turned. */
function scalesOf(axes: Axes): number[] | undefined {
  const isStraight = axes.every(
    (axis, i) => typeof axis !== 'string' && axis.every((x, j) => i === j || x === 0),
  );
  return isStraight ? axes.map((axis, i) => axis[i] as number) : undefined;
}

export const isUnturned = (axes: Axes): boolean => scalesOf(axes)?.every((scale) => scale === 1) ?? false;

/** An expression is read up to three times, so it must not draw at random. */
export function along(axes: Axes, vector: Vector): Vector {
  if (isZero(vector)) return vector;
  const scales = scalesOf(axes);
  if (scales && typeof vector === 'string')
    return times(vector, scales.every((scale) => scale === scales[0]) ? scales[0] : scales) as string;
  const operand = /^\w+$/.test(textOf(vector)) ? factorOf(vector) : `(${textOf(vector)})`;
  const parts = typeof vector === 'string' ? [...'xyz'].map((name) => `${operand}.${name}`) : vector;
  return axes.reduce<Term>(
    (sum, axis, i) => (parts[i] === 0 ? sum : plus(sum, times(parts[i], axis))),
    [0, 0, 0],
  ) as Vector;
}

/** As `along`, for a vector that may be drawn at random. */
export const alongOnce = (axes: Axes, system: System, name: string, vector: Vector): Vector =>
  along(axes, scalesOf(axes) ? vector : system.named(name, vector));

/** Axes that turn with a parent have no matrix, and count as unturned. */
export const matrixOf = (axes: Axes): Matrix =>
  axes.every((axis) => typeof axis !== 'string')
    ? [...axes.flatMap((axis) => [...axis, 0]), 0, 0, 0, 1]
    : IDENTITY;

export function axesOf(matrix: Matrix): Axes {
  return [0, 4, 8].map((at) => {
    const axis = matrix.slice(at, at + 3);
    // Rounding in a turn by a right angle would leave axes that are nearly straight.
    return axis.map((x) => (Math.abs(x) < 1e-6 * Math.hypot(...axis) ? 0 : tidy(x)));
  });
}

/** Axes whose y follows the parent particle, with x level, as Babylon's `setDirection` leaves them. */
export function followingParent(system: System): Axes {
  // The small terms choose Babylon's own axes for a parent that is at rest, or that moves straight up or down.
  const side = system.isRightHanded ? 'vec3(up.z, 0, -up.x - 0.0001)' : 'vec3(-up.z, 0, up.x + 0.0001)';
  system.named('up', 'normalize(parent.velocity + vec3(0.00001, 0, 0))');
  return [system.named('side', `normalize(${side})`), 'up', system.named('front', 'cross(side, up)')];
}
