import type { EffectPlan } from '../plan/plan.js';
import type { InstanceStorage, Simulation } from './backend.js';
import type { CellEmitter, CellEmitters, CellEmitterInstance } from './cells.js';
import type { SleepRules } from './sleep/rules.js';
import type { InstanceState } from './instance-state.js';
import { RootEmitterInstance, type EmitterCode } from './root-emitter-instance.js';
import type { EmitterInstance } from './emitter-instance.js';

/** What an emitter instance needs of its effect. */
export interface Playable {
  readonly plan: EffectPlan;
  readonly simulation: Simulation;
  readonly cellEmitters: CellEmitters;
  readonly code: EmitterCode;
  readonly sleepRules: SleepRules;
  readonly instances: readonly unknown[];
  readonly isDisposed: boolean;
}

/** An emitter instance for each emitter of a file that has no children and no events. */
export function createEmitterInstances(
  { plan, cellEmitters, code }: Playable,
  state: InstanceState,
  storage: InstanceStorage,
): EmitterInstance[] {
  return plan.members.map((member, place) =>
    member.cells
      ? (cellEmitters[place] as CellEmitter).createInstance(state)
      : new RootEmitterInstance(plan.emitters[member.emitter], member.emitter, state, storage, code),
  );
}

/** How many particles of each emitter of the file live, added up. */
export function countLiving(
  { members }: EffectPlan,
  emitterInstances: readonly EmitterInstance[],
  storage: InstanceStorage,
): number {
  let count = 0;
  for (let i = 0; i < members.length; i++) {
    const member = members[i];
    count += member.cells ? cellInstanceOf(emitterInstances[i]).count : storage.count(member.emitter);
  }
  return count;
}

/** The emitter instance of a cell emitter, from among those of an instance. */
export function cellInstanceOf(emitterInstance: EmitterInstance): CellEmitterInstance {
  return (emitterInstance.follower ?? emitterInstance) as CellEmitterInstance;
}
