import type { FromFile } from '../schema/from.js';
import { lowerBirth } from './spawn/birth.js';
import { lowerClosedForm } from './motion/closed-form.js';
import { checkSize, type Context } from './context.js';
import { lowerSprite } from './draw/sprite.js';
import type { lowerSubEmitterLink } from './children/sub-emitter-link.js';
import { isFixed, type MotionModel } from './motion/motion-model.js';
import type { Restart } from './motion/trajectory.js';
import { accelerationOf, isSteered } from './motion/forces.js';
import { Stage } from '../ir/graph.js';
import { presentOf } from './inputs.js';
import { boundLifetime } from './spawn/lifetime.js';
import { lowerAppearance } from './draw/appearance.js';
import { checkPopulation } from './spawn/population.js';
import { probeForces } from './motion/probe.js';
import { lowerSchedule, needsCyclicSchedule, NO_SCHEDULE } from './spawn/schedule.js';
import { contextFromSpan } from './spawn/spawn-context.js';
import { State } from './state.js';
import { lowerStepped } from './motion/stepped.js';
import type { Lowered } from './lowered.js';
import { lazy } from '../lazy.js';

const wrapping = lazy(() => import('./motion/wrap.js'));
export const arrivals = lazy(() => import('./motion/arrive.js'));
export const transformed = lazy(() => import('./transformed.js'));
const cycles = lazy(() => import('./spawn/cycles.js'));
const lights = lazy(() => import('./light.js'));

export function lowerEmitter(
  context: Context,
  parent?: Lowered,
  linkTo?: typeof lowerSubEmitterLink,
): Lowered {
  const { graph, file, pose } = context;
  const present = presentOf(graph, Stage.instance, pose);
  const state = new State(graph);

  const subEmitter = parent && linkTo?.(parent, context, file.from as FromFile);
  const isLocal = file.space === 'local';
  const timed = needsCyclicSchedule(file) ? cycles() : undefined;
  let spawn = subEmitter?.spawn ?? contextFromSpan(graph, isLocal);
  if (timed && !subEmitter) spawn = timed.withCycle(context, spawn);
  const birth = lowerBirth(
    context,
    present,
    pose && !subEmitter ? transformed().posedSpawn(spawn, pose, isLocal) : spawn,
  );
  const lifetime = boundLifetime(context, birth.lifetime);
  const ownSchedule = (timed?.lowerSchedule ?? lowerSchedule)(context);
  const population = checkPopulation(context, ownSchedule, lifetime, parent);

  const probe = probeForces(context, present, birth);
  const hasClosedForm =
    !file.colliders?.length &&
    !isSteered(probe.netForce) &&
    [...accelerationOf(probe.netForce, birth), probe.netForce.drag].every(isFixed);
  const lowerMotion = (restart?: Restart): MotionModel =>
    hasClosedForm
      ? lowerClosedForm(birth, probe.netForce, lifetime.longest)
      : lowerStepped(context, present, birth, state, probe, restart);
  const free = file.wrap
    ? wrapping().lowerWrapped(context, present, birth, state, lowerMotion)
    : lowerMotion();
  const motionModel = file.arrive ? arrivals().lowerArrival(context, present, free) : free;
  const appearance = lowerAppearance(context, present, motionModel);
  const schedule = parent ? NO_SCHEDULE : ownSchedule;
  const emitter = {
    context,
    present,
    state,
    schedule,
    lifetime,
    motionModel,
    appearance,
    parent,
    subEmitter,
    population,
  };
  const sprite = lowerSprite(emitter);
  const light = file.light && lights().lowerLight(emitter);
  checkSize(graph);
  return { ...emitter, sprite, light };
}
