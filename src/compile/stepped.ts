import { add, and, div, isub, less, max, min, mul, not, select, sub, toFloat } from '../ir/builder.js';
import type { F32 } from '../ir/graph.js';
import { follow, type Arc, type Motion } from '../ir/library/arc.js';
import { clamp, mix, saturate } from '../ir/library/scalar.js';
import { allFinite, choose, ZERO, type Vector } from '../ir/library/vector.js';
import { TICK } from '../math/time.js';
import type { Birth } from './birth.js';
import { lastLivingAge, timeOfHour, type Instant } from './clock.js';
import { chooseMotion, lowerCollisions, NEVER, type Incident, type Outcome } from './collisions.js';
import type { Context } from './context.js';
import { BROKEN, isFixed, stepStart, type Flight, type Impacts } from './flight.js';
import { accelerationOf, lowerForces, type Probe, type TotalPush } from './forces.js';
import { motionToWorld } from './frame.js';
import type { Present } from './inputs.js';
import { livingMoment } from './living.js';
import type { State } from './state.js';
import {
  capped,
  foresee,
  isSteered,
  leavesOwnArc,
  ownVelocityAfter,
  pathOf,
  withinLimit,
} from './steering.js';

/** All that happens to a particle in one tick. It is settled when the tick begins. */
interface Course {
  readonly arc: Arc;
  /** The age at which the particle is gone. */
  readonly end: F32;
  /** At the end of the tick. Empty where the arc's velocity is the particle's own. */
  readonly ownVelocity: Vector;
  /** With colliders: the arc holds up to `touch`, and a straight line leads from there to `last`. */
  readonly collided?: {
    readonly touch: Incident;
    readonly last: Motion;
    readonly duration: F32;
    readonly impacts: Impacts;
  };
}

/** The arc of a tick before any collider has had a say, and the own velocity that it leaves. */
interface FreeCourse {
  readonly arc: Arc;
  ownVelocity(outcome?: Outcome): Vector;
}

/** A force that reads the velocity changes it too. These rounds close in on the implicit midpoint rule. */
const MIDPOINT_ROUNDS = 4;

const wordsOfMotion = ({ position, velocity }: Motion): Vector => [...position, ...velocity];

function wordsOf({ arc, end, ownVelocity, collided }: Course): Vector {
  const words = [...wordsOfMotion(arc), ...arc.acceleration, arc.drag, end, ...ownVelocity];
  if (!collided) return words;
  const { touch, last, duration, impacts } = collided;
  return [
    ...words,
    touch.time,
    duration,
    impacts.count,
    impacts.offset,
    ...[touch, last, impacts.motion].flatMap(wordsOfMotion),
  ];
}

/** The course of the tick in progress, as the record holds it. */
function storedCourse(state: State, birth: Birth, probe: Probe, hasColliders: boolean): Course {
  const keep = (value: F32): F32 => (isFixed(value) ? value : state.word());
  const motion = (): Motion => ({ position: state.vector(), velocity: state.vector() });
  const arc = {
    ...motion(),
    acceleration: isSteered(probe.push) ? state.vector() : accelerationOf(probe.push, birth).map(keep),
    drag: keep(probe.push.drag),
  };
  const ownVelocity = leavesOwnArc(probe.push) ? state.vector() : [];
  if (!hasColliders) return { arc, end: state.word(), ownVelocity };
  const impacts = { count: state.word(), offset: state.word(), motion: motion() };
  const collided = {
    touch: { ...motion(), time: state.word() },
    last: motion(),
    duration: state.word(),
    impacts,
  };
  return { arc, end: state.word(), ownVelocity, collided };
}

function along({ arc, collided }: Course, time: F32): Motion {
  const free = follow(arc, time, TICK);
  if (!collided) return free;
  const { touch, last, duration } = collided;
  const share = saturate(div(sub(time, touch.time), sub(duration, touch.time)));
  const between = (key: keyof Motion): Vector => touch[key].map((x, axis) => mix(x, last[key][axis], share));
  return chooseMotion(less(time, touch.time), free, {
    position: between('position'),
    velocity: between('velocity'),
  });
}

/**
 * A particle keeps the course of the tick in progress. A step follows it to its end and plans the next, so
 * forces and colliders are worked out once a tick, however often the particle is drawn in between.
 */
export function lowerStepped(
  context: Context,
  present: Present,
  birth: Birth,
  state: State,
  probe: Probe,
): Flight {
  const course = storedCourse(state, birth, probe, Boolean(context.file.colliders?.length));
  const restOfTick = (start: Instant): F32 => max(sub(TICK, start.offset), 0);

  const timeAfter = (start: Instant, seconds: F32): F32 =>
    timeOfHour({ tick: start.tick, offset: add(start.offset, seconds) }, present.hourStart);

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

  const planFree = (coasting: Arc, start: Instant, age: F32): FreeCourse => {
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

  const plan = (coasting: Arc, start: Instant, age: F32, end: F32, earlierImpacts: F32): Course => {
    const { arc, ownVelocity } = planFree(coasting, start, age);
    const unlessBroken = (last: Motion, value: F32): F32 =>
      select(
        and(less(age, end), not(allFinite([...wordsOfMotion(last), ...arc.acceleration, arc.drag]))),
        BROKEN,
        value,
      );
    if (!course.collided) return { arc, end: unlessBroken(arc, end), ownVelocity: ownVelocity() };

    const duration = restOfTick(start);
    const moment = livingMoment(context, present, birth, {
      ...arc,
      age,
      time: timeOfHour(start, present.hourStart),
    });
    // One that was killed at the very end of a tick must not round back to life, and be killed again in the next.
    const lifeLeft = sub(lastLivingAge(end), age);
    // One update may begin many ticks, and each must find a moving instance where it is when that tick ends.
    const tickEnd = mul(add(toFloat(isub(start.tick, present.now.tick)), 1), TICK);
    const frame = context.file.space === 'local' ? present.frameAt(tickEnd) : birth.frame;
    const outcome = lowerCollisions(context, moment, frame, { arc, duration, lifeLeft });
    const { touch, impact, killTime } = outcome;
    const collides = less(impact.time, NEVER);
    const impacts = {
      count: add(earlierImpacts, select(collides, 1, 0)),
      offset: select(collides, min(add(start.offset, impact.time), TICK), -1),
      motion: impact,
    };
    return {
      arc,
      end: unlessBroken(outcome.end, select(less(killTime, NEVER), max(add(age, killTime), 0), end)),
      ownVelocity: ownVelocity(outcome),
      collided: { touch, last: outcome.end, duration, impacts },
    };
  };

  const coasting: Arc = {
    ...birth,
    acceleration: ZERO,
    drag: isFixed(course.arc.drag) ? course.arc.drag : 0,
  };
  const lifetime = select(
    allFinite([...wordsOfMotion(birth), birth.lifetime]),
    max(birth.lifetime, 0),
    BROKEN,
  );
  const first = plan(coasting, birth.instant, 0, lifetime, 0);

  const { start, age, isBorn } = stepStart(context.graph, birth);
  const reached = course.collided?.last ?? follow(course.arc, clamp(age, 0, TICK), TICK);
  const velocity = leavesOwnArc(probe.push) ? course.ownVelocity : reached.velocity;
  const next = plan(
    { position: reached.position, velocity, acceleration: ZERO, drag: course.arc.drag },
    start,
    age,
    course.end,
    course.collided?.impacts.count ?? 0,
  );
  state.define(wordsOf(course), wordsOf(first), choose(isBorn, wordsOf(next), wordsOf(course)));

  return {
    closedForm: false,
    birth,
    end: course.end,
    impacts: course.collided?.impacts,
    at(age, offset) {
      const local = along(course, min(age, offset));
      return { local, world: motionToWorld(birth.frame, local) };
    },
  };
}
