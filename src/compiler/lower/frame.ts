import { div } from '../ir/builder.js';
import type { F32 } from '../ir/graph.js';
import type { Motion } from '../ir/library/arc.js';
import { minus, plus, rotate, rotateBack, times, type Vector } from '../ir/library/vector.js';

/** Where the effect's own axes lie in the world. */
export interface Frame {
  readonly origin: Vector;
  readonly rotation: Vector;
  readonly scale: F32;
}

export function vectorToWorld({ rotation, scale }: Frame, vector: Vector): Vector {
  return times(rotate(rotation, vector), scale);
}

export function pointToWorld(frame: Frame, point: Vector): Vector {
  return plus(frame.origin, vectorToWorld(frame, point));
}

export function motionToWorld(frame: Frame, { position, velocity }: Motion): Motion {
  return { position: pointToWorld(frame, position), velocity: vectorToWorld(frame, velocity) };
}

export function vectorFromWorld({ rotation, scale }: Frame, vector: Vector): Vector {
  return times(rotateBack(rotation, vector), div(1, scale));
}

export function pointFromWorld(frame: Frame, point: Vector): Vector {
  return vectorFromWorld(frame, minus(point, frame.origin));
}

export function motionFromWorld(frame: Frame, { position, velocity }: Motion): Motion {
  return { position: pointFromWorld(frame, position), velocity: vectorFromWorld(frame, velocity) };
}
