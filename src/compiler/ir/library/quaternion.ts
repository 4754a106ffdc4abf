import { cross, plus, times, type Vector } from './vector.js';

/** Turns a vector by a unit quaternion. */
export function rotate(quaternion: Vector, vector: Vector): Vector {
  const twice = times(cross(quaternion, vector), 2);
  return plus(plus(vector, times(twice, quaternion[3])), cross(quaternion, twice));
}
