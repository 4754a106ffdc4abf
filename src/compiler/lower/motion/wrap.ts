import { Mistake } from '../../../messages/wording.js';
import { UNIFORMS } from '../../../plan/layout.js';
import { TICK } from '../../../math/time.js';
import {
  abs,
  add,
  and,
  atMost,
  div,
  iadd,
  isub,
  less,
  max,
  mul,
  quotient,
  round,
  select,
  sub,
  toFloat,
} from '../../ir/builder.js';
import { isConstant, type F32, type U32 } from '../../ir/graph.js';
import { scramble } from '../../ir/library/random.js';
import { clamp, toInteger } from '../../ir/library/scalar.js';
import { choose, minus, plus, ZERO, type Vector } from '../../ir/library/vector.js';
import { finiteOrZero } from '../../modules/drawing/finite.js';
import { Keys, within } from '../../modules/keys.js';
import { secondsBetween, snapToTickEnd } from '../clock.js';
import { createScope, type Context } from '../context.js';
import { pointToWorld, vectorFromWorld } from '../frame.js';
import type { Present } from '../inputs.js';
import type { Birth } from '../spawn/birth.js';
import type { State } from '../state.js';
import { NEVER, stepStart, type MotionModel } from './motion-model.js';
import { along, type Restart, type Trajectory } from './trajectory.js';

/**
 * A step leaves a particle alone up to this share of the box from its middle. Rain that is born on the top face would
 * otherwise be rounded out of the box, and come back under the ground.
 */
const STEP_REACH = 0.501;

function lowerSize(context: Context, present: Present, birth: Birth): Vector {
  const scope = createScope(context, {
    names: birth.names,
    birth,
    random: birth.random,
    paramWords: present.uniforms,
    paramOffset: UNIFORMS.params,
    progress() {
      throw new Mistake("a curve runs over a particle's life, but the box does not change with it");
    },
  });
  const keys = new Keys(
    context.file.wrap as NonNullable<Context['file']['wrap']>,
    within(context.place, 'wrap'),
    scope,
  );
  if (context.file.space === 'local')
    keys.refuse([], 'a local particle moves with the instance already; "wrap" needs "space": "world"');
  const size = keys.sized('size', [1, 3], ZERO);
  if (size.some((side) => isConstant(side) && side < 0))
    keys.refuse(['size'], 'a side cannot be negative; one of 0 leaves its axis unwrapped');
  return [0, 1, 2].map((axis) => max(size[axis] ?? size[0], 0));
}

/** What rounding took from a free flight of `seconds`, which came out at `reached`. */
function lostIn(last: Trajectory, seconds: F32, reached: Vector): Vector {
  const { arc, collided } = last;
  const flight = { ...last, arc: { ...arc, position: ZERO }, collided: undefined };
  const lost = minus(along(flight, collided?.duration ?? seconds).position, minus(reached, arc.position));
  const flew = collided ? atMost(NEVER, collided.touch.time) : 1;
  // Anything larger than a float's last place is the work of a collider.
  return lost.map((x, axis) => select(and(flew, atMost(abs(x), mul(abs(reached[axis]), 2 ** -23))), x, 0));
}

/**
 * Keeps an emitter's particles in a box about the instance. Whoever looks at a particle moves it by whole sides of the
 * box, so a closed form stays one. A stepped particle is also moved when each tick begins, so that forces and colliders
 * meet it where it is seen, and no sweep crosses the jump.
 */
export function lowerWrapped(
  context: Context,
  present: Present,
  birth: Birth,
  state: State,
  lowerMotion: (restart: Restart) => MotionModel,
): MotionModel {
  const { frame } = birth;
  const size = lowerSize(context, present, birth);
  const sides = size.map((side) => finiteOrZero(mul(side, frame.scale)));
  /** How many sides lead from a point into the box, as it lies `offset` seconds into the tick in progress. */
  const lapsFrom = (point: Vector, offset: F32, reach?: number): Vector =>
    present.frameAt(offset).origin.map((center, axis) => {
      if (sides[axis] === 0) return 0;
      const laps = finiteOrZero(div(sub(center, point[axis]), sides[axis]));
      return reach ? select(less(abs(laps), reach), 0, round(laps)) : round(laps);
    });
  const jumpOf = (laps: Vector): Vector => laps.map((count, axis) => mul(count, sides[axis]));

  /** The laps and the move of the birth, and then those of the step. */
  const restarts: Vector[] = [];
  const free = lowerMotion((arc, start, last) => {
    let { position } = arc;
    // Its frame stays at its birth, and may be left so far behind that a slow move would round to nothing. So the
    // steps are added up by Kahan's method.
    if (last) {
      const { age } = stepStart(context.graph, { ...birth, instant: snapToTickEnd(birth.instant) });
      const carry = state.vector();
      const owed = plus(carry, lostIn(last, clamp(age, 0, TICK), position));
      position = plus(position, owed);
      state.define(carry, ZERO, minus(owed, minus(position, arc.position)));
    }
    const offset = add(mul(toFloat(isub(start.tick, present.now.tick)), TICK), start.offset);
    const laps = lapsFrom(pointToWorld(frame, position), offset, STEP_REACH);
    // After a teleport it may be kilometres long, where a GPU's own division would show.
    const move = vectorFromWorld(frame, jumpOf(laps), quotient);
    restarts.push([...laps, ...move]);
    return { ...arc, position: plus(position, move) };
  });
  const totals = free.closedForm ? [...ZERO, ...ZERO] : [...state.vector(), ...state.vector()];
  if (!free.closedForm) state.define(totals, restarts[0], plus(totals, restarts[1]));

  const lapsAt = (age: F32, offset: F32): Vector => {
    const laps = lapsFrom(free.at(age, offset).world.position, offset);
    // One that a collider has killed just outside the box stays on that surface.
    return free.impacts
      ? choose(and(atMost(free.end, age), atMost(0, free.impacts.offset)), ZERO, laps)
      : laps;
  };
  const jumpAt = (age: F32, offset: F32): Vector => jumpOf(lapsAt(age, offset));
  const strokeAt = (age: F32, offset: F32): U32 =>
    lapsAt(age, offset).reduce<U32>(
      (hash, count, axis) => scramble(iadd(hash, toInteger(add(count, totals[axis])))),
      0,
    );
  const { now } = present;
  const stroke = iadd(birth.stroke, strokeAt(max(secondsBetween(free.birth.instant, now), 0), now.offset));
  return {
    ...free,
    birth: { ...free.birth, stroke },
    wrap: { size, unwrappedAt: free.at, moved: totals.slice(3), jumpAt, strokeAt },
    at(age, offset) {
      const { local, world } = free.at(age, offset);
      const jump = jumpAt(age, offset);
      return {
        local: { ...local, position: plus(local.position, vectorFromWorld(frame, jump)) },
        world: { ...world, position: plus(world.position, jump) },
      };
    },
  };
}
