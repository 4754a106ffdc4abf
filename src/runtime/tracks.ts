import { headsFamily, type EffectPlan, type EventType } from '../plan/plan.js';
import type { InstanceStorage } from './backend.js';
import type { CellEmitter, CellEmitterInstance } from './cells.js';
import { SubEmitterInstance } from './children/child-track.js';
import { Family, type Playable } from './children/family.js';
import type { InstanceState } from './instance-state.js';
import { RootEmitterInstance } from './particle-track.js';
import type { EmitterInstance } from './track.js';

/** A track for each emitter of the file. `wants` says which events somebody listens to. */
export function createTracks(
  effect: Playable,
  state: InstanceState,
  storage: InstanceStorage,
  wants?: (type: EventType) => boolean,
): EmitterInstance[] {
  const { plan, cellEmitters } = effect;
  const roots: RootEmitterInstance[] = [];
  const rootOf = (emitter: number): RootEmitterInstance => {
    const own = plan.emitters[emitter];
    if (own.subEmitter) return rootOf(own.subEmitter.parent);
    const family = (): Family | undefined =>
      headsFamily(own) ? new Family(effect, emitter, state, storage, wants) : undefined;
    return (roots[emitter] ??= new RootEmitterInstance(own, emitter, state, storage, family()));
  };
  return plan.members.map((member, place) => {
    if (!member.cells) {
      return plan.emitters[member.emitter].subEmitter
        ? new SubEmitterInstance(rootOf(member.emitter), place)
        : rootOf(member.emitter);
    }
    if (member.parent === undefined) return (cellEmitters[place] as CellEmitter).createTrack(state);
    return new SubEmitterInstance(rootOf(member.parent), place);
  });
}

/** How many particles of each emitter of the file live, added up. */
export function countLiving(
  { members }: EffectPlan,
  tracks: readonly EmitterInstance[],
  storage: InstanceStorage,
): number {
  let count = 0;
  for (let i = 0; i < members.length; i++) {
    const member = members[i];
    count += member.cells ? cellTrackOf(tracks[i]).count : storage.count(member.emitter);
  }
  return count;
}

/** How many indices an emitter has given out, from its track among those that `createTracks` made. */
export function indicesOf(track: EmitterInstance): number {
  return (track as RootEmitterInstance | SubEmitterInstance).indices;
}

/** The track of a cell emitter, from among those that `createTracks` made. */
export function cellTrackOf(track: EmitterInstance): CellEmitterInstance {
  return (track instanceof SubEmitterInstance ? track.cellTrack : track) as CellEmitterInstance;
}
