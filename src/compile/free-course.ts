import { add, max, min, mul, sub } from '../ir/builder.js';
import type { F32 } from '../ir/graph.js';
import { follow, type Arc } from '../ir/library/arc.js';
import type { Vector } from '../ir/library/vector.js';
import { TICK } from '../math/time.js';
import type { Birth } from './birth.js';
import { lastLivingAge, timeAt, type Instant } from './clock.js';
import type { Outcome } from './collisions.js';
import type { Context } from './context.js';
import { accelerationOf, lowerForces, type Probe, type TotalPush } from './forces.js';
import type { Present } from './inputs.js';
import {
  capped,
  foresee,
  isSteered,
  leavesOwnArc,
  ownVelocityAfter,
  pathOf,
  withinLimit,
} from './steering.js';

/** The arc of a tick before any collider has had a say, and the own velocity that it leaves. */
interface FreeCourse {
  readonly arc: Arc;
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
): (coasting: Arc, start: Instant, age: F32) => FreeCourse {
  const timeAfter = (start: Instant, seconds: F32): F32 =>
    timeAt({ tick: start.tick, offset: add(start.offset, seconds) }, present.hour);

  /** Takes the forces half way from `start` to the end of its tick. `coasting` has no acceleration. */
  const planArc = (coasting: Arc, start: Instant, age: F32, steering?: TotalPush): Arc => {
    const half = mul(restOfTick(start), 0.5);
    const middle = {
      // Leaving the acceleration out makes this the leapfrog method, whose orbits neither grow nor decay.
      position: steering ? foresee(coasting, steering, half) : follow(coasting, half, TICK).position,
      age: add(age, half),
      time: timeAfter(start, half),
    };
    let arc = coasting;
    // The rounds share all that does not read the velocity, so turbulence is still worked out once.
    for (let round = 0; round < (probe.readsVelocity ? MIDPOINT_ROUNDS : 1); round++) {
      const push = lowerForces(context, present, birth, {
        ...middle,
        velocity: follow(arc, half, TICK).velocity,
      });
      arc = { ...coasting, acceleration: accelerationOf(push, birth), drag: push.drag };
    }
    return arc;
  };

  return (coasting, start, age) => {
    if (!isSteered(probe.push)) return { arc: planArc(coasting, start, age), ownVelocity: () => [] };
    const duration = restOfTick(start);
    const first = lowerForces(context, present, birth, { ...coasting, age, time: timeAfter(start, 0) });
    const forced = planArc({ ...coasting, velocity: capped(coasting.velocity, first) }, start, age, first);
    const last = lowerForces(context, present, birth, {
      position: foresee(forced, first, duration),
      velocity: follow(forced, duration, TICK).velocity,
      age: min(add(age, duration), lastLivingAge(birth.lifetime)),
      time: timeAfter(start, duration),
    });
    const ends = { first, last, duration };
    const own = withinLimit(forced, ends);
    const arc = pathOf(own, ends);
    return {
      arc,
      ownVelocity: (outcome) => (leavesOwnArc(probe.push) ? ownVelocityAfter(own, arc, ends, outcome) : []),
    };
  };
}
