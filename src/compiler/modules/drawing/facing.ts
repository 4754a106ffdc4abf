import { add, less, select } from '../../ir/builder.js';
import type { Bool } from '../../ir/graph.js';
import { dot, plus, times, type Vector } from '../../ir/library/vector.js';
import type { Camera } from './camera.js';

/** From a point towards the camera, in view space and of any length. */
export function towardsEye(camera: Camera, point: Vector): Vector {
  // It is -1 for a perspective camera, and 0 for one whose rays are parallel.
  const perspective = camera.toClip([0, 0, 1], 0)[3];
  return plus(times(point, perspective), [0, 0, add(1, perspective)]);
}

/**
 * The camera sees the back of a plane at `point`. `perpendicular` is of either sign, since the view may be a mirror, and
 * `normal` tells the front. That is in the world, and the other two are in view space.
 */
export function facesAway(camera: Camera, perpendicular: Vector, normal: Vector, point: Vector): Bool {
  const outwards = times(perpendicular, select(less(dot(perpendicular, camera.toView(normal, 0)), 0), -1, 1));
  return less(dot(outwards, towardsEye(camera, point)), 0);
}
