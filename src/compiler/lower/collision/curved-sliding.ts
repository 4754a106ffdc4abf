import { add, div, min, mul, sqrt } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import { arcEndingIn } from '../../ir/library/aim.js';
import { follow, type Arc } from '../../ir/library/arc.js';
import { dot, length, minus, plus, times, ZERO, type Vector } from '../../ir/library/vector.js';
import { TICK } from '../../../math/time.js';
import type { Hit } from '../../modules/colliders/collider.js';
import { perpendicular } from '../../ir/library/geometry.js';

// Sliding on a curved surface. A straight slide would run into the inside of a sphere or a tube, so it is bent to follow it.

/** In radians. A steeper hit is a bounce, however soon the next one follows. */
const STEEPEST_GRAZE = 0.1;

/**
 * The centripetal acceleration that presses a particle to the surface, and the speed into it that this gives in a
 * tick.
 */
export function swing(velocity: Vector, { normal, curvature, straight }: Hit): { press: F32; creep: F32 } {
  if (curvature === 0) return { press: 0, creep: 0 };
  const speed = length(perpendicular(perpendicular(velocity, normal), straight));
  const turning = mul(speed, curvature);
  return { press: mul(speed, turning), creep: mul(speed, min(mul(turning, TICK), STEEPEST_GRAZE)) };
}

/** Lifts a move along the tangent plane onto the surface, and gives the normal there. */
export function bend(whole: Vector, { normal, curvature, straight }: Hit): { move: Vector; normal: Vector } {
  const along = times(straight, dot(whole, straight));
  const move = minus(whole, along);
  const sag = mul(dot(move, move), curvature);
  const cosine = div(1, sqrt(add(1, mul(sag, curvature))));
  const rise = div(mul(sag, mul(cosine, cosine)), add(1, cosine));
  return {
    move: plus(plus(times(move, cosine), times(normal, rise)), along),
    normal: times(minus(normal, times(move, curvature)), cosine),
  };
}

/** Bends a straight `slide` under the whole `acceleration` so that it ends on the surface, moving along it. */
export function slideRound(slide: Arc, acceleration: Vector, duration: F32, hit: Hit): Arc {
  const straight = follow({ ...slide, position: ZERO }, duration, TICK);
  const { move, normal } = bend(perpendicular(straight.position, hit.normal), hit);
  const velocity = perpendicular(straight.velocity, hit.normal);
  const turn = div(dot(velocity, normal), add(1, dot(normal, hit.normal)));
  const turned = minus(velocity, times(plus(normal, hit.normal), turn));
  // As the surface turns, part of the force into it becomes tangential. Without that term, a swing would gain energy.
  const pressing = times(hit.normal, mul(dot(acceleration, hit.normal), 0.5));
  const gained = follow(
    { ...slide, velocity: ZERO, acceleration: perpendicular(pressing, normal) },
    duration,
    TICK,
  );
  return arcEndingIn(slide, move, plus(turned, gained.velocity), duration, TICK);
}
