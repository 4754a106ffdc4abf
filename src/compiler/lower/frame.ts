import { abs, div, less, max, mul, select } from '../ir/builder.js';
import type { F32 } from '../ir/graph.js';
import type { Motion } from '../ir/library/arc.js';
import { cofactorsOf, determinantOf, transform, transpose, type Matrix } from '../ir/library/matrix.js';
import { length, minus, plus, times, type Vector } from '../ir/library/vector.js';

/** Where the effect's own axes lie in the world. For an emitter with a `transform`, the effect's frame means its own. */
export interface Frame {
  readonly origin: Vector;
  /** See `UNIFORMS.basis`. It may mirror, stretch and shear. */
  readonly basis: Matrix;
  readonly scale: F32;
  /** It is the instance's, and may change under a living particle. */
  readonly isLive?: boolean;
}

export function vectorToWorld({ basis, scale }: Frame, vector: Vector): Vector {
  return times(transform(basis, vector), scale);
}

export function pointToWorld(frame: Frame, point: Vector): Vector {
  return plus(frame.origin, vectorToWorld(frame, point));
}

/** The frame that lies at `pose` within another. See pose.ts. */
export function posed(frame: Frame, pose?: Frame): Frame {
  return pose
    ? {
        ...frame,
        origin: pointToWorld(frame, pose.origin),
        basis: pose.basis.map((axis) => transform(frame.basis, axis)),
        scale: mul(frame.scale, pose.scale),
      }
    : frame;
}

export function motionToWorld(frame: Frame, { position, velocity }: Motion): Motion {
  return { position: pointToWorld(frame, position), velocity: vectorToWorld(frame, velocity) };
}

/** Undoes the basis, and leaves the scale. The cofactors are cheap enough not to be stored in a record. */
export function directionFromWorld({ basis }: Frame, direction: Vector, divide = div): Vector {
  return times(transform(transpose(cofactorsOf(basis)), direction), divide(1, determinantOf(basis)));
}

/** How many times as large a push may be in the effect's units, along an axis that is squashed. */
const MOST_GAIN = 16;

/**
 * `directionFromWorld` for an acceleration or a velocity. A live frame may be flat for a moment, as when a card is
 * flipped, and what it gained then would fling its particles away afterwards.
 */
export function pushFromWorld(frame: Frame, push: Vector): Vector {
  if (!frame.isLive) return directionFromWorld(frame, push);
  const determinant = determinantOf(frame.basis);
  const sign = select(less(determinant, 0), -1, 1);
  const columns = transpose(cofactorsOf(frame.basis)).map((column) =>
    times(column, div(sign, max(abs(determinant), mul(length(column), 1 / MOST_GAIN)))),
  );
  return transform(columns, push);
}

/** The instance's own move or velocity, as particles take it on. */
export function carriedFromWorld(frame: Frame, vector: Vector): Vector {
  return times(pushFromWorld(frame, vector), div(1, frame.scale));
}

export function vectorFromWorld(frame: Frame, vector: Vector, divide = div): Vector {
  return times(directionFromWorld(frame, vector, divide), divide(1, frame.scale));
}

export function pointFromWorld(frame: Frame, point: Vector): Vector {
  return vectorFromWorld(frame, minus(point, frame.origin));
}

export function motionFromWorld(frame: Frame, { position, velocity }: Motion): Motion {
  return { position: pointFromWorld(frame, position), velocity: vectorFromWorld(frame, velocity) };
}
