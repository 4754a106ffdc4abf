// When an arc meets a surface, and how the particle leaves it.
import { add, and, div, equal, less, max, min, mul, neg, select, sqrt, sub } from '../../ir/builder.js';
import type { Bool, F32 } from '../../ir/graph.js';
import { chooseMotion, follow, type Arc } from '../../ir/library/arc.js';
import { saturate } from '../../ir/library/scalar.js';
import { choose, dot, length, minus, plus, times, type Vector } from '../../ir/library/vector.js';
import { TICK } from '../../../math/time.js';
import type { Hit } from '../../modules/colliders/collider.js';
import { bend, slideRound, swing } from './curved-sliding.js';

/** Both arcs must have the same drag. */
export function chooseArc(condition: Bool, a: Arc, b: Arc): Arc {
  return {
    ...b,
    ...chooseMotion(condition, a, b),
    acceleration: choose(condition, a.acceleration, b.acceleration),
  };
}

/**
 * Fits a parabola to the height above the surface. Taking the time from the straight chord would add energy at every
 * bounce.
 */
export function timeOfHit(arc: Arc, to: Vector, duration: F32, hit: Hit): F32 {
  const { point, normal, share, curvature, terrains } = hit;
  // Ignores a height that is only rounding. Otherwise a slide would begin each tick with a fall, which slows it.
  const before = max(sub(dot(minus(arc.position, point), normal), 1e-6), 0);
  const after = dot(minus(to, point), normal);
  const rising = dot(arc.velocity, normal);
  const sag = div(sub(sub(after, before), mul(rising, duration)), mul(duration, duration));
  const root = sqrt(max(sub(mul(rising, rising), mul(mul(4, sag), before)), 0));
  const time = select(
    less(rising, 0),
    div(mul(2, before), sub(root, rising)),
    div(add(rising, root), mul(-2, sag)),
  );
  // A slide round a curve need not go below the tangent plane at all, and then the parabola is only rounding.
  const isSliding = terrains
    ? equal(share, 0)
    : curvature === 0
      ? 0
      : and(less(0, curvature), equal(share, 0));
  return select(hit.isAlong, mul(share, duration), select(isSliding, 0, min(duration, max(0, time))));
}

/** The collision response: the arc on which the particle leaves a hit. */
export function respond(
  arc: Arc,
  to: Vector,
  duration: F32,
  time: F32,
  hit: Hit,
): { leaving: Arc; isImpact: Bool } {
  const { normal, push, friction } = hit;
  // The hit point comes from the chord, which is known to be clear up to there. The arc itself may not be.
  const reached = plus(
    arc.position,
    times(minus(to, arc.position), min(hit.share, max(0, div(time, duration)))),
  );
  const onPlane = minus(reached, times(push, dot(minus(reached, hit.point), normal)));
  const isFlat = hit.curvature === 0;
  const position = isFlat ? onPlane : plus(hit.point, bend(minus(onPlane, hit.point), hit).move);

  const arriving = follow(arc, time, TICK).velocity;
  const rising = dot(arriving, normal);
  const press = max(neg(dot(arc.acceleration, normal)), 0);
  // The speed that the force into the surface gives in one tick. A slower bounce would only be jitter.
  const swung = swing(arriving, hit);
  const creep = add(mul(press, TICK), swung.creep);
  const isImpact = less(add(mul(creep, 1.5), 1e-6), neg(rising));
  const rebound = max(rising, mul(neg(rising), hit.bounce));
  const rests = less(rebound, creep);
  const along = times(minus(arriving, times(push, rising)), select(isImpact, saturate(sub(1, friction)), 1));

  // Coulomb friction, which stops a slide but never reverses it.
  const left = max(sub(duration, time), 1e-6);
  const sliding = plus(arc.acceleration, times(push, press));
  const coasted = plus(along, times(sliding, left));
  const braking =
    friction === 0
      ? 0
      : min(div(1, left), div(mul(friction, add(press, swung.press)), max(length(coasted), 1e-9)));
  const leaving = {
    position,
    velocity: plus(along, times(push, select(rests, 0, rebound))),
    acceleration: choose(rests, minus(sliding, times(coasted, braking)), arc.acceleration),
    drag: arc.drag,
  };
  if (isFlat) return { isImpact, leaving };
  const round = slideRound(leaving, arc.acceleration, left, hit);
  return { isImpact, leaving: chooseArc(and(rests, less(0, hit.curvature)), round, leaving) };
}
