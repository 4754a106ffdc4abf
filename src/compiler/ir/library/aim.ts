// Fits an arc to where it has to end.
import { div, max, mul, sub } from '../builder.js';
import type { F32 } from '../graph.js';
import { minus, plus, times, ZERO, type Vector } from './vector.js';
import { follow, weightsOf, type Arc } from './arc.js';

/** The displacement along an arc. Unlike a difference of positions, it keeps its precision far from the origin. */
export function moveOf(arc: Arc, time: F32, longest: number): Vector {
  return follow({ ...arc, position: ZERO }, time, longest).position;
}

/** Over zero time the weight is 0, and the result must be 0 too. */
const over = (vector: Vector, weight: F32): Vector => times(vector, div(1, max(weight, 1e-20)));

/** Changes the acceleration so that the arc makes `move` in `time`. */
export function aimAtMove(arc: Arc, move: Vector, time: F32, longest: number): Arc {
  const { travel, fall } = weightsOf(arc.drag, time, longest);
  return { ...arc, acceleration: over(minus(move, times(arc.velocity, travel)), fall) };
}

/** Changes the acceleration so that the arc has `velocity` after `time`. */
export function aimAtVelocity(arc: Arc, velocity: Vector, time: F32, longest: number): Arc {
  const change = minus(velocity, follow(arc, time, longest).velocity);
  return {
    ...arc,
    acceleration: plus(arc.acceleration, over(change, weightsOf(arc.drag, time, longest).travel)),
  };
}

/** Changes the first velocity and the acceleration so that the arc makes `move` and ends with `velocity`. */
export function arcEndingIn(arc: Arc, move: Vector, velocity: Vector, time: F32, longest: number): Arc {
  const { decay, travel, fall } = weightsOf(arc.drag, time, longest);
  const determinant = sub(mul(travel, travel), mul(fall, decay));
  return {
    ...arc,
    velocity: over(minus(times(move, travel), times(velocity, fall)), determinant),
    acceleration: over(minus(times(velocity, travel), times(move, decay)), determinant),
  };
}
