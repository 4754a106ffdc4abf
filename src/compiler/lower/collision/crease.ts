import { abs, add, atMost, div, less, max, min, mul, neg, sqrt, sub } from '../../ir/builder.js';
import type { Bool, F32 } from '../../ir/graph.js';
import type { Arc } from '../../ir/library/arc.js';
import { cross, dot, length, minus, plus, times, ZERO, type Vector } from '../../ir/library/vector.js';
import { TICK } from '../../../math/time.js';
import type { Hit } from '../../modules/colliders/collider.js';
import { seenAtRest, seenMoving } from './moving.js';
import { all } from '../../ir/library/reductions.js';
import { perpendicular } from '../../ir/library/geometry.js';

// A particle that is pressed into the crease between two surfaces slides on both at once. Taken one at a time, each
// would push it into the other or up it, and it would jitter and wedge at moments that rounding decides.

/** The squared sine of the least angle between two surfaces. Under it, the crease's direction is mostly rounding. */
const NARROWEST = 1e-5;

/**
 * The slide along the crease between two hits, for a particle that is `leaving` the second under the whole
 * `acceleration`, and whether the crease holds it. It does only if both surfaces move as one, by `shift` in the rest of
 * the tick.
 */
export function slideInCrease(
  given: Arc,
  pull: Vector,
  duration: F32,
  [first, second]: readonly Hit[],
  shift: Vector,
): { holds: Bool; slide: Arc } {
  const { velocity = ZERO } = second;
  const leaving = seenMoving(given, velocity, shift);
  const { acceleration } = seenMoving({ ...given, acceleration: pull }, velocity, shift);
  const slip = minus(first.velocity ?? ZERO, velocity);
  const cosine = dot(first.normal, second.normal);
  const edge = cross(first.normal, second.normal);
  const inverse = div(1, max(dot(edge, edge), NARROWEST));
  const axis = times(edge, sqrt(inverse));
  const across = (vector: Vector): F32 => length(perpendicular(vector, axis));
  const depthOf = (point: Vector): F32 => dot(minus(first.point, point), first.normal);

  // The forces with which the two surfaces together bear the particle.
  const presses = [first, second].map(({ normal }) => neg(dot(acceleration, normal)));
  const loads = presses.map((press, i) => mul(sub(press, mul(cosine, presses[1 - i])), inverse));
  // The steeper side's pull towards the crease. What it cannot undo in about a tick is a bounce or a swing.
  const restoring = mul(max(loads[0], loads[1]), length(edge));
  const holds = all(
    less(NARROWEST, dot(edge, edge)),
    less(0, min(loads[0], loads[1])),
    less(neg(depthOf(leaving.position)), mul(restoring, TICK * TICK)),
    less(across(leaving.velocity), mul(restoring, 1.5 * TICK)),
    atMost(dot(slip, slip), mul(add(dot(velocity, velocity), 1), 1e-6)),
  );

  // Coulomb friction, which stops a slide but never reverses it.
  const [speed, along] = [dot(leaving.velocity, axis), dot(acceleration, axis)];
  const coasted = add(speed, mul(along, duration));
  const grip = add(mul(first.friction, loads[0]), mul(second.friction, loads[1]));
  const braking = min(div(1, max(duration, 1e-6)), div(grip, max(abs(coasted), 1e-9)));
  // The second surface's margin may have pushed it into that of the first.
  const outwards = minus(first.normal, times(second.normal, cosine));
  const slide = {
    position: plus(leaving.position, times(outwards, mul(max(depthOf(leaving.position), 0), inverse))),
    velocity: times(axis, speed),
    acceleration: times(axis, sub(along, mul(coasted, braking))),
    drag: leaving.drag,
  };
  return { holds, slide: seenAtRest(slide, velocity, shift) };
}
