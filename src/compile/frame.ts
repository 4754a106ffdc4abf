import type { F32 } from '../ir/graph.js';
import type { Motion } from '../ir/library/arc.js';
import { plus, rotate, times, type Vector } from '../ir/library/vector.js';

/** Where the effect's own axes lie in the world. */
export interface Frame {
  readonly origin: Vector;
  readonly rotation: Vector;
  readonly scale: F32;
}

export function vectorToWorld({ rotation, scale }: Frame, vector: Vector): Vector {
  return times(rotate(rotation, vector), scale);
}

export function motionToWorld(frame: Frame, { position, velocity }: Motion): Motion {
  return {
    position: plus(frame.origin, vectorToWorld(frame, position)),
    velocity: vectorToWorld(frame, velocity),
  };
}
