import { add, max, min, mul } from '../ir/builder.js';
import { Stage, type F32 } from '../ir/graph.js';
import { plus, rotateBack, ZERO, type Vector } from '../ir/library/vector.js';
import { reachable } from '../ir/program.js';
import type { Current, Push } from '../modules/forces/force.js';
import { placesOf, within } from '../modules/keys.js';
import { forces } from '../modules/registries.js';
import { emitterKeyOf, type Birth } from './birth.js';
import type { Context } from './context.js';
import { Words, type Present } from './inputs.js';
import { ROW } from './layout.js';
import { livingMoment, type Living } from './living.js';

export interface TotalPush extends Required<Omit<Push, 'current' | 'speedLimit'>>, Pick<Push, 'speedLimit'> {
  readonly currents: readonly Current[];
}

const NO_PUSH: TotalPush = { acceleration: ZERO, worldAcceleration: ZERO, drag: 0, pace: 1, currents: [] };

function stricter(a: F32 | undefined, b: F32 | undefined): F32 | undefined {
  if (b === undefined) return a;
  return max(a === undefined ? b : min(a, b), 0);
}

function addPush(sum: TotalPush, push: Push): TotalPush {
  return {
    acceleration: plus(sum.acceleration, push.acceleration ?? ZERO),
    worldAcceleration: plus(sum.worldAcceleration, push.worldAcceleration ?? ZERO),
    drag: add(sum.drag, push.drag ?? 0),
    speedLimit: stricter(sum.speedLimit, push.speedLimit),
    pace: mul(sum.pace, max(push.pace ?? 1, 0)),
    currents: push.current ? [...sum.currents, push.current] : sum.currents,
  };
}

/** The sum of an emitter's forces on a particle. */
export function lowerForces(context: Context, present: Present, birth: Birth, living: Living): TotalPush {
  const list = context.file.forces ?? [];
  const moment = livingMoment(context, present, birth, living);
  const subject = { ...living, emitterKey: emitterKeyOf(context.name, present.row.integer(ROW.seed)) };
  return (
    placesOf(list, within(context.place, 'forces'))
      .map((place, i) => ({ place, config: list[i] }))
      // Sums round differently in another order, and turbulence would magnify that.
      .sort((a, b) => (a.place.stream < b.place.stream ? -1 : 1))
      .map(({ place, config }) => forces.lower(config, place, moment, subject))
      .reduce(addPush, NO_PUSH)
  );
}

/** In the effect's frame. */
export function accelerationOf(push: TotalPush, birth: Birth): Vector {
  return plus(push.acceleration, rotateBack(birth.frame.rotation, push.worldAcceleration));
}

export interface Probe {
  readonly push: TotalPush;
  readonly readsVelocity: boolean;
}

/** Lowers the forces on a stand-in for a particle, to learn what they depend on. */
export function probeForces(context: Context, present: Present, birth: Birth): Probe {
  const standIn = new Words(context.graph, 'argument', Stage.particle);
  const velocity = standIn.vector(3);
  const living = { position: standIn.vector(0), velocity, age: standIn.float(6), time: standIn.float(7) };
  const push = lowerForces(context, present, birth, living);
  const used: readonly unknown[] = reachable([...accelerationOf(push, birth), push.drag]);
  return { push, readsVelocity: velocity.some((component) => used.includes(component)) };
}
