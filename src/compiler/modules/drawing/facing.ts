import { add, less } from '../../ir/builder.js';
import type { Bool } from '../../ir/graph.js';
import { dot, plus, times, type Vector } from '../../ir/library/vector.js';
import type { Camera } from './camera.js';

/** From a point towards the camera, in view space and of any length. */
export function towardsEye(camera: Camera, point: Vector): Vector {
  // It is -1 for a perspective camera, and 0 for one whose rays are parallel.
  const perspective = camera.toClip([0, 0, 1], 0)[3];
  return plus(times(point, perspective), [0, 0, add(1, perspective)]);
}

/** The camera sees the back of a surface with this normal at this point, both in view space. */
export function facesAway(camera: Camera, normal: Vector, point: Vector): Bool {
  return less(dot(normal, towardsEye(camera, point)), 0);
}
