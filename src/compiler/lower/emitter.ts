import type { FromFile } from '../schema/from.js';
import { lowerBirth } from './spawn/birth.js';
import { lowerClosedForm } from './motion/closed-form.js';
import { checkSize, type Context } from './context.js';
import { lowerSprite } from './draw/sprite.js';
import { lowerSubEmitterLink, type SubEmitterLink } from './children/sub-emitter-link.js';
import { isFixed, type MotionModel } from './motion/motion-model.js';
import { accelerationOf } from './motion/forces.js';
import { presentOf, type Present } from './inputs.js';
import { type Lifetime, boundLifetime } from './spawn/lifetime.js';
import { lowerAppearance, type Appearance } from './draw/appearance.js';
import type { DrawPlan } from '../../plan/plan.js';
import type { Outputs } from '../record.js';
import { checkPopulation } from './spawn/population.js';
import { probeForces } from './motion/probe.js';
import { lowerSchedule, NO_SCHEDULE, type Schedule } from './spawn/schedule.js';
import { contextFromSpan } from './spawn/spawn-context.js';
import { State } from './state.js';
import { isSteered } from './motion/steering.js';
import { lowerStepped } from './motion/stepped.js';
import type { Stored } from '../../plan/stored.js';

/** An emitter in IR. Its children may still add to what it has to remember. */
export interface Lowered {
  readonly context: Context;
  readonly present: Present;
  readonly state: State;
  readonly schedule: Schedule;
  readonly lifetime: Lifetime;
  readonly motionModel: MotionModel;
  readonly look: Appearance;
  readonly sprite: { readonly draw: Stored<DrawPlan> | undefined; readonly outputs: Outputs };
  readonly parent: Lowered | undefined;
  readonly subEmitter: SubEmitterLink | undefined;
  /** Bounds the living particles of one instance, with the default params. */
  readonly population: number;
}

/** An emitter whose drawing is yet to be lowered. */
export type Undrawn = Omit<Lowered, 'sprite'>;

export function lowerEmitter(context: Context, parent?: Lowered): Lowered {
  const { graph, file } = context;
  const present = presentOf(graph);
  const state = new State(graph);

  const subEmitter = parent && lowerSubEmitterLink(parent, context, file.from as FromFile);
  const birth = lowerBirth(
    context,
    present,
    subEmitter?.spawn ?? contextFromSpan(graph, file.space === 'local'),
  );
  const lifetime = boundLifetime(context, birth.lifetime);
  const ownSchedule = lowerSchedule(context);
  const population = checkPopulation(context, ownSchedule, lifetime, parent);

  const probe = probeForces(context, present, birth);
  const hasClosedForm =
    !file.colliders?.length &&
    !isSteered(probe.push) &&
    [...accelerationOf(probe.push, birth), probe.push.drag].every(isFixed);
  const motionModel = hasClosedForm
    ? lowerClosedForm(birth, probe.push, lifetime.longest)
    : lowerStepped(context, present, birth, state, probe);
  const look = lowerAppearance(context, present, motionModel);
  const schedule = parent ? NO_SCHEDULE : ownSchedule;
  const emitter = {
    context,
    present,
    state,
    schedule,
    lifetime,
    motionModel,
    look,
    parent,
    subEmitter,
    population,
  };
  const sprite = lowerSprite(emitter);
  checkSize(graph);
  return { ...emitter, sprite };
}
