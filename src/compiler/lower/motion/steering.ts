import { add, div, less, max, mul, select } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import { aimAtMove, aimAtVelocity, moveOf } from '../../ir/library/aim.js';
import { follow, type Arc } from '../../ir/library/arc.js';
import { mix, saturate } from '../../ir/library/scalar.js';
import { minus, plus, times, ZERO, type Vector } from '../../ir/library/vector.js';
import { TICK } from '../../../math/time.js';
import type { Outcome } from '../collision/collisions.js';
import { leavesOwnArc, type TotalForce } from './forces.js';
import { NEVER } from './motion-model.js';
import { limitingFactor } from '../../ir/library/geometry.js';

// Forces act on a particle's own velocity. What it does, and what is drawn and collides, is its path:
// pace × (own velocity + currents). Each tick fits one arc to that, so drawing knows nothing of it.

/** The forces at the two ends of an arc. */
export interface Ends {
  readonly first: TotalForce;
  readonly last: TotalForce;
  readonly duration: F32;
}

const slowed = (velocity: Vector, { brakes }: TotalForce, seconds: F32, first?: Vector): Vector =>
  brakes.reduce((left, brake) => brake(left, seconds, first), velocity);

/** The arc that ends with what the brakes leave of its last velocity. Those of each end act for half of it. */
export function braked(arc: Arc, { first, last, duration }: Ends): Arc {
  if (!last.brakes.length) return arc;
  const half = mul(duration, 0.5);
  const { velocity } = follow(arc, duration, TICK);
  return aimAtVelocity(arc, slowed(slowed(velocity, first, half), last, half, arc.velocity), duration, TICK);
}

/** What takes no time: a limit, and a brake that acts at once. */
export function capped(given: Vector, netForce: TotalForce): Vector {
  const { speedLimit } = netForce;
  const velocity = slowed(given, netForce, 0);
  if (speedLimit === undefined) return velocity;
  return times(velocity, limitingFactor(velocity, speedLimit));
}

/** The velocity runs straight from its first value to its last, so it is within the limit between them too. */
export function withinLimit(arc: Arc, { last, duration }: Ends): Arc {
  if (last.speedLimit === undefined) return arc;
  return aimAtVelocity(arc, capped(follow(arc, duration, TICK).velocity, last), duration, TICK);
}

/** Adds to a `move` from `position` how far the currents then carry a particle. */
export function carried(
  position: Vector,
  move: Vector,
  { pace, currents }: TotalForce,
  seconds: F32,
): Vector {
  return currents.reduce((sum, { carry }) => plus(sum, carry(plus(position, sum), mul(pace, seconds))), move);
}

/** Roughly where an arc and the currents lead, for the forces to be taken there. */
export function foresee(arc: Arc, netForce: TotalForce, seconds: F32): Vector {
  const own = times(moveOf(arc, seconds, TICK), netForce.pace);
  return plus(arc.position, plus(carried(arc.position, ZERO, netForce, seconds), own));
}

export function pathVelocity(own: Vector, { currents, pace }: TotalForce): Vector {
  return times(
    currents.reduce((sum, current) => plus(sum, current.velocity), own),
    pace,
  );
}

/** The arc that starts with the path's velocity and ends exactly where the path does. */
export function pathOf(own: Arc, { first, last, duration }: Ends): Arc {
  if (!leavesOwnArc(first)) return own;
  const half = mul(duration, 0.5);
  const ownMove = times(moveOf(own, duration, TICK), mul(add(first.pace, last.pace), 0.5));
  // Half the currents before the own move and half after it: that is right to the second order.
  const move = carried(own.position, plus(carried(own.position, ZERO, first, half), ownMove), last, half);
  return aimAtMove({ ...own, velocity: pathVelocity(own.velocity, first) }, move, duration, TICK);
}

/** The own velocity at the end of the tick. What the colliders did to the path is handed back to it. */
export function ownVelocityAfter(velocity: Vector, path: Arc, ends: Ends, outcome?: Outcome): Vector {
  const { first, last, duration } = ends;
  if (!outcome) return velocity;
  const change = minus(outcome.end.velocity, follow(path, duration, TICK).velocity);
  // The highest pace since the touch, so that one near 0 cannot blow the change up.
  const pace = max(mix(first.pace, last.pace, saturate(div(outcome.touch.time, duration))), last.pace);
  return plus(velocity, times(change, select(less(outcome.touch.time, NEVER), div(1, max(pace, 1e-6)), 0)));
}
