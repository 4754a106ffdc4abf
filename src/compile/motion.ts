import { add, and, isub, less, max, min, mul, not, select, sub, toFloat } from '../ir/builder.js';
import { Stage, stageOf, type F32 } from '../ir/graph.js';
import { follow, type Arc, type Motion } from '../ir/library/arc.js';
import { clamp } from '../ir/library/scalar.js';
import { allFinite, choose, plus, rotateBack, times, ZERO, type Vector } from '../ir/library/vector.js';
import { reachable } from '../ir/program.js';
import { TICK } from '../math/time.js';
import type { Push } from '../modules/forces/force.js';
import type { Birth } from './birth.js';
import { secondsBetween, timeOfHour, type Instant } from './clock.js';
import type { Context } from './context.js';
import { lowerForces } from './forces.js';
import { motionToWorld, vectorToWorld } from './frame.js';
import { Words, type Present } from './inputs.js';
import type { State } from './state.js';

/** The `end` of a particle whose state stopped being finite. */
export const BROKEN = -1;

/** How a particle moves, and until when. */
export interface Flight {
  readonly closedForm: boolean;
  /** The birth, as later programs should see it. */
  readonly birth: Birth;
  /** The age at which the particle is gone. */
  readonly end: F32;
  /** The particle at an age that falls `offset` seconds into the tick in progress. */
  at(age: F32, offset: F32): { readonly local: Motion; readonly world: Motion };
}

const isFixed = (value: F32): boolean => (stageOf(value) & ~Stage.birth) === 0;
const wordsOfArc = (arc: Arc): Vector => [...arc.position, ...arc.velocity, ...arc.acceleration, arc.drag];

function accelerationOf(push: Required<Push>, birth: Birth): Vector {
  return plus(push.acceleration, rotateBack(birth.frame.rotation, push.worldAcceleration));
}

/** One arc for the whole life: nothing is stored but birth values, and nothing is stepped. */
function closedForm(birth: Birth, push: Required<Push>, longest: number): Flight {
  const { frame } = birth;
  const arc: Arc = { ...birth, acceleration: accelerationOf(push, birth), drag: push.drag };
  // A frame that is fixed at birth goes into the arc then, and need be neither kept nor applied again.
  const inWorld: Arc | undefined = isFixed(frame.scale)
    ? {
        ...motionToWorld(frame, birth),
        acceleration: plus(
          vectorToWorld(frame, push.acceleration),
          times(push.worldAcceleration, frame.scale),
        ),
        drag: push.drag,
      }
    : undefined;
  const last = follow(inWorld ?? arc, max(birth.lifetime, 0), longest);
  const end = select(
    allFinite([...last.position, ...last.velocity, birth.lifetime]),
    max(birth.lifetime, 0),
    BROKEN,
  );
  return {
    closedForm: true,
    // For the living the two are equal, which saves a word.
    birth: { ...birth, lifetime: end },
    end,
    at(age) {
      const local = follow(arc, age, longest);
      return { local, world: inWorld ? follow(inWorld, age, longest) : motionToWorld(frame, local) };
    },
  };
}

/**
 * A particle keeps the arc of the tick in progress. A step follows that arc to its end and plans the next,
 * so forces are worked out once a tick, however often the particle is drawn in between.
 */
function stepped(context: Context, present: Present, birth: Birth, state: State, probe: Probe): Flight {
  const keep = (value: F32): F32 => (isFixed(value) ? value : state.word());
  const arc: Arc = {
    position: state.vector(),
    velocity: state.vector(),
    acceleration: accelerationOf(probe.push, birth).map(keep),
    drag: keep(probe.push.drag),
  };
  const end = state.word();

  /** Takes the forces half way from `start` to the end of its tick, reached by way of `guess`. */
  const plan = (guess: Arc, start: Instant, age: F32, share = 0.5): Arc => {
    const half = mul(max(sub(TICK, start.offset), 0), share);
    const push = lowerForces(context, present, birth, {
      // Leaving the acceleration out makes this the leapfrog method, whose orbits neither grow nor decay.
      position: follow({ ...guess, acceleration: ZERO }, half, TICK).position,
      velocity: follow(guess, half, TICK).velocity,
      age: add(age, half),
      time: timeOfHour({ tick: start.tick, offset: add(start.offset, half) }, present.hourStart),
    });
    return { ...guess, acceleration: accelerationOf(push, birth), drag: push.drag };
  };

  // A newborn has no earlier arc to guess from. Only a force that reads the velocity needs a good guess.
  const coasting: Arc = { ...birth, acceleration: ZERO, drag: isFixed(arc.drag) ? arc.drag : 0 };
  const first = plan(probe.readsVelocity ? plan(coasting, birth.instant, 0, 0) : coasting, birth.instant, 0);

  const start = { tick: new Words(context.graph, 'argument', Stage.instance).integer(0), offset: 0 };
  const age = secondsBetween(birth.instant, start);
  const next = plan({ ...arc, ...follow(arc, clamp(age, 0, TICK), TICK) }, start, age);
  // One update makes all its births before its steps, so a step passes over those that lie ahead.
  const isBorn = less(0, toFloat(isub(start.tick, birth.instant.tick)));
  const breaks = and(and(isBorn, less(age, end)), not(allFinite(wordsOfArc(next))));

  state.define(wordsOfArc(arc), wordsOfArc(first), choose(isBorn, wordsOfArc(next), wordsOfArc(arc)));
  state.define(
    [end],
    [select(allFinite([...wordsOfArc(first), birth.lifetime]), max(birth.lifetime, 0), BROKEN)],
    [select(breaks, BROKEN, end)],
  );
  return {
    closedForm: false,
    birth,
    end,
    at(age, offset) {
      const local = follow(arc, min(age, offset), TICK);
      return { local, world: motionToWorld(birth.frame, local) };
    },
  };
}

interface Probe {
  readonly push: Required<Push>;
  readonly readsVelocity: boolean;
}

/** Lowers the forces on a stand-in for a particle, to learn what they depend on. */
function probeForces(context: Context, present: Present, birth: Birth): Probe {
  const standIn = new Words(context.graph, 'argument', Stage.particle);
  const velocity = standIn.vector(3);
  const living = { position: standIn.vector(0), velocity, age: standIn.float(6), time: standIn.float(7) };
  const push = lowerForces(context, present, birth, living);
  const used: readonly unknown[] = reachable([...accelerationOf(push, birth), push.drag]);
  return { push, readsVelocity: velocity.some((component) => used.includes(component)) };
}

/** `longest` bounds the lifetime. */
export function lowerFlight(
  context: Context,
  present: Present,
  birth: Birth,
  state: State,
  longest: number,
): Flight {
  const probe = probeForces(context, present, birth);
  return [...accelerationOf(probe.push, birth), probe.push.drag].every(isFixed)
    ? closedForm(birth, probe.push, longest)
    : stepped(context, present, birth, state, probe);
}
