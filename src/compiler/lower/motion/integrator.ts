import { add, max, min, mul, select, sub } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import { follow, type Arc } from '../../ir/library/arc.js';
import { clamp } from '../../ir/library/scalar.js';
import { choose, plus, times, ZERO, type Vector } from '../../ir/library/vector.js';
import { TICK } from '../../../math/time.js';
import type { Birth } from '../spawn/birth.js';
import { lastLivingAge, timeAt, type Instant } from '../clock.js';
import type { Outcome } from '../collision/collisions.js';
import type { Context } from '../context.js';
import { accelerationOf, isSteered, leavesOwnArc, totalOf, type Forces, type TotalForce } from './forces.js';
import type { Present } from '../inputs.js';
import type { Living } from '../living.js';
import type { Probe } from './probe.js';
import { lazy } from '../../lazy.js';

const steered = lazy(() => import('../steered.js'));
const steep = lazy(() => import('./steep.js'));
const stiffAxes = lazy(() => import('./stiff.js'));
const coupled = lazy(() => import('./coupled.js'));

/** The arc of a tick before any collider has had a say, and the own velocity that it leaves. */
interface FreeTrajectory {
  readonly arc: Arc;
  /** If the arc may end before the tick does: how long it lasts, and the velocity from then on. */
  readonly duration?: F32;
  lastVelocity?(outcome?: Outcome): Vector;
  ownVelocity(outcome?: Outcome): Vector;
}

/** A force that reads the velocity changes it too. These rounds close in on the implicit midpoint rule. */
const MIDPOINT_ROUNDS = 4;

export const restOfTick = (start: Instant): F32 => max(sub(TICK, start.offset), 0);

/** Gives the function that integrates an emitter's forces, from `start` to the end of its tick. */
export function integratorOf(
  context: Context,
  present: Present,
  birth: Birth,
  probe: Probe,
): (coasting: Arc, start: Instant, age: F32) => FreeTrajectory {
  const { forces, stiffness } = probe;
  const timeAfter = (start: Instant, seconds: F32): F32 =>
    timeAt({ tick: start.tick, offset: add(start.offset, seconds) }, present.hour);
  const ageAfter = (age: F32, seconds: F32): F32 => min(add(age, seconds), lastLivingAge(birth.lifetime));

  const forcesOver = (living: Living, age: F32, duration: F32): ReturnType<Forces> =>
    probe.steepKeys.size ? steep().meanForces(probe, living, age, ageAfter(age, duration)) : forces(living);

  /** Takes the forces half way from `start` to the end of its tick. `coasting` has no acceleration. */
  const planArc = (coasting: Arc, start: Instant, age: F32, steering?: TotalForce): Arc => {
    const duration = restOfTick(start);
    const half = mul(duration, 0.5);
    const middle = {
      // Leaving the acceleration out makes this the leapfrog method, whose orbits neither grow nor decay.
      position: steering
        ? steered().foresee(coasting, steering, half)
        : follow(coasting, half, TICK).position,
      age: add(age, half),
      time: timeAfter(start, half),
    };
    const setOut = { ...middle, velocity: coasting.velocity };
    const folded = stiffness?.kind === 'drag' ? stiffAxes().foldedDrag(probe, stiffness, birth, setOut) : 0;
    let arc = coasting;
    // The rounds share all that does not read the velocity, so turbulence is still worked out once.
    for (let round = 0; round < (probe.readsVelocity ? MIDPOINT_ROUNDS : 1); round++) {
      const living = { ...middle, velocity: follow(arc, half, TICK).velocity };
      const netForce = totalOf(forcesOver(living, age, duration));
      const acceleration = plus(accelerationOf(netForce, birth), times(living.velocity, folded));
      arc = { ...coasting, acceleration, drag: add(netForce.drag, folded) };
    }
    if (!stiffness || stiffness.kind === 'drag') return arc;

    const { position, velocity } = coasting;
    const drifted = steering ? plus(position, steered().carried(position, ZERO, steering, half)) : position;
    const from = { position: drifted, velocity };
    const terms = forcesOver(setOut, age, duration);
    const stretch = { duration, pace: steering?.pace ?? 1, isUnsteered: !leavesOwnArc(probe.netForce) };
    const { arc: stiff, isStiff } =
      stiffness.kind === 'axes'
        ? stiffAxes().stiffArc(probe, stiffness, birth, from, { ...stretch, middle: setOut, terms })
        : coupled().coupledArc(probe, stiffness, birth, from, {
            ...stretch,
            rest: totalOf(terms.filter((_, i) => !stiffness.forces.includes(i))),
            clockAfter: (seconds) => ({ age: ageAfter(age, seconds), time: timeAfter(start, seconds) }),
          });
    return {
      position,
      velocity: choose(
        isStiff,
        steering ? steered().capped(stiff.velocity, steering) : stiff.velocity,
        velocity,
      ),
      acceleration: choose(isStiff, stiff.acceleration, arc.acceleration),
      drag: select(isStiff, stiff.drag, arc.drag),
    };
  };

  return (coasting, start, age) => {
    if (!isSteered(probe.netForce)) return { arc: planArc(coasting, start, age), ownVelocity: () => [] };
    const { braked, capped, foresee, ownVelocityAfter, pathOf, withinLimit } = steered();
    const duration = restOfTick(start);
    const first = totalOf(forces({ ...coasting, age, time: timeAfter(start, 0) }));
    const forced = planArc({ ...coasting, velocity: capped(coasting.velocity, first) }, start, age, first);
    const last = totalOf(
      forces({
        position: foresee(forced, first, duration),
        velocity: follow(forced, duration, TICK).velocity,
        age: ageAfter(age, duration),
        time: timeAfter(start, duration),
      }),
    );
    const ends = { first, last, duration };
    const slowed = braked(forced, ends);
    if (probe.hasSteepSteering) {
      // A short life may end within the tick, and a curve says nothing of the time after.
      const lived = clamp(sub(lastLivingAge(birth.lifetime), age), 0, duration);
      const stretch = { first, last, duration: lived, age, time: timeAfter(start, mul(duration, 0.5)) };
      return steep().steepPath(probe, slowed, stretch, Boolean(context.file.colliders?.length));
    }
    const own = withinLimit(slowed, ends);
    const arc = pathOf(own, ends);
    return {
      arc,
      ownVelocity: (outcome) =>
        probe.hasOwnVelocity
          ? ownVelocityAfter(follow(own, duration, TICK).velocity, arc, ends, outcome)
          : [],
    };
  };
}
