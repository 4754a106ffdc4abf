import { abs, add, div, equal, less, max, min, mul, or, select, sub } from '../../ir/builder.js';
import type { Bool, F32 } from '../../ir/graph.js';
import { aimAtMove, moveOf } from '../../ir/library/aim.js';
import { follow, type Arc } from '../../ir/library/arc.js';
import { meanOver, settlingOf } from '../../ir/library/mean.js';
import { valuesAt } from '../../ir/library/switches.js';
import { mix, saturate } from '../../ir/library/scalar.js';
import { choose, dot, minus, plus, times, ZERO, type Vector } from '../../ir/library/vector.js';
import { TICK } from '../../../math/time.js';
import type { ForceTerms } from '../../modules/forces/force.js';
import type { Outcome } from '../collision/collisions.js';
import { totalOf } from './forces.js';
import type { Living } from '../living.js';
import type { Probe } from './probe.js';
import { capped, carried, ownVelocityAfter, pathVelocity, withinLimit, type Ends } from './steering.js';
import { limitingFactor } from '../../ir/library/geometry.js';

// A key that changes within a tick is not sampled, but averaged over the ages that the tick covers.

/** The forces on a particle, with each steep key at its mean between two ages. */
export function meanForces(
  { forces, placeholder, steepKeys }: Probe,
  living: Living,
  from: F32,
  to: F32,
): ForceTerms[] {
  const { age } = placeholder;
  return forces(
    { ...living, age },
    {
      adjust: (value, key) =>
        steepKeys.has(key) ? value.map((x) => meanOver(x, age, from, to)) : valuesAt(value, age, living.age),
    },
  );
}

interface Stretch extends Ends {
  readonly age: F32;
  /** In the middle. */
  readonly time: F32;
}

/** The pace, and the share of its own move that a particle makes, at the age `probe.placeholder.age`. */
function paceOf({ forces, placeholder }: Probe, living: Living): { pace: F32; share: F32 } {
  const { pace, speedLimit } = totalOf(forces({ ...living, age: placeholder.age }));
  if (speedLimit === undefined) return { pace, share: pace };
  return { pace, share: mul(pace, limitingFactor(living.velocity, speedLimit)) };
}

/** How far the path leads, in two halves that each have their own mean pace, limit and currents. */
function steepMove(
  probe: Probe,
  unlimited: Arc,
  { age, time, duration }: Stretch,
): { move: Vector; pace: F32; share: F32 } {
  const half = mul(duration, 0.5);
  const toMiddle = moveOf(unlimited, half, TICK);
  const [early, late] = [toMiddle, minus(moveOf(unlimited, duration, TICK), toMiddle)].map((own, i) => {
    const from = add(age, mul(half, i));
    const to = add(from, half);
    const middle = mul(half, i + 0.5);
    const living = { ...follow(unlimited, middle, TICK), age: add(age, middle), time };
    const { pace, share } = paceOf(probe, living);
    const mean = (value: F32): F32 => meanOver(value, probe.placeholder.age, from, to);
    return {
      netForce: { ...totalOf(meanForces(probe, living, from, to)), pace: mean(pace) },
      share: mean(share),
      move: times(own, mean(share)),
    };
  });
  const { position } = unlimited;
  const before = plus(carried(position, ZERO, early.netForce, half), plus(early.move, late.move));
  return {
    move: carried(position, before, late.netForce, half),
    pace: mix(early.netForce.pace, late.netForce.pace, 0.5),
    share: mix(early.share, late.share, 0.5),
  };
}

/** An arc that lasts for `duration`. The rest of the tick is flown at `lastVelocity`. */
interface SteepPath {
  readonly arc: Arc;
  readonly duration: F32;
  ownVelocity(outcome?: Outcome): Vector;
  lastVelocity(outcome?: Outcome): Vector;
}

const differ = (a: F32, b: F32, share: number): Bool => less(mul(max(a, b), share), abs(sub(a, b)));

/**
 * One arc for the whole tick would overshoot a stop early in it, and come back. So the arc ends when the last
 * velocity is reached, and the particle coasts from there.
 */
export function steepPath(probe: Probe, unlimited: Arc, stretch: Stretch, hasColliders: boolean): SteepPath {
  const { age, time, duration } = stretch;
  const own = withinLimit(unlimited, stretch);
  const ownEnd = follow(own, duration, TICK).velocity;
  const { move, pace, share } = steepMove(probe, unlimited, stretch);
  const [first, last] = [pathVelocity(own.velocity, stretch.first), pathVelocity(ownEnd, stretch.last)];

  const end = add(age, duration);
  const shareByAge = paceOf(probe, { ...unlimited, age, time }).share;
  const hasChanged = differ(share, valuesAt([shareByAge], probe.placeholder.age, end)[0], 0.05);
  const settled = select(hasChanged, settlingOf(shareByAge, probe.placeholder.age, age, end), 1);
  const change = minus(first, last);
  const square = dot(change, change);
  const isSharp = less(add(mul(0.01, max(dot(first, first), dot(last, last))), 1e-20), square);
  // The time in which an even change from the first velocity to the last would make this move.
  const ramp = div(mul(2, dot(minus(move, times(last, duration)), change)), square);
  const reached = max(mul(duration, 1 / 32), min(mul(duration, settled), select(isSharp, ramp, duration)));

  if (!hasColliders) {
    const velocity = plus(last, times(change, select(isSharp, saturate(div(ramp, reached)), 1)));
    return {
      arc: aimAtMove({ ...own, velocity }, minus(move, times(last, sub(duration, reached))), reached, TICK),
      duration: reached,
      ownVelocity: () => ownEnd,
      lastVelocity: () => last,
    };
  }

  // Colliders see only the arc, so only a particle that stops may coast. And a bounce does not turn an arc's
  // acceleration round, so where the pace changes fast the arc has an even one.
  const flown = select(equal(dot(last, last), 0), reached, duration);
  const isEven = or(hasChanged, differ(stretch.first.pace, stretch.last.pace, 0.1));
  const perSecond = div(1, max(flown, 1e-9));
  const evenPace = mul(mul(pace, duration), perSecond);
  const rest = times(minus(move, times(moveOf(own, flown, TICK), evenPace)), perSecond);
  const velocity = choose(isEven, plus(times(own.velocity, evenPace), rest), first);
  const arc = aimAtMove({ ...own, velocity }, move, flown, TICK);
  const [from, to] = [stretch.first, stretch.last].map((netForce) => ({
    ...netForce,
    pace: select(isEven, evenPace, netForce.pace),
  }));
  const ownVelocity = (outcome?: Outcome): Vector =>
    ownVelocityAfter(ownEnd, arc, { first: from, last: to, duration: flown }, outcome);
  return {
    arc,
    duration: flown,
    ownVelocity,
    lastVelocity: (outcome) => pathVelocity(capped(ownVelocity(outcome), stretch.last), stretch.last),
  };
}
