// What an instance needs if its plan declares `children`: the code for sub-emitters and for their events.
import { headsFamily, type EventType } from '../../plan/plan.js';
import { addAnchor } from '../anchor.js';
import type { EventSink, InstanceStorage } from '../backend.js';
import type { CellEmitter } from '../cells.js';
import type { EventDispatcher } from '../event-dispatcher.js';
import { unwrapIndex } from '../indices.js';
import type { InstanceState } from '../instance-state.js';
import type { Listeners } from '../listeners.js';
import { RootEmitterInstance } from '../root-emitter-instance.js';
import type { EmitterInstance } from '../emitter-instance.js';
import type { Playable } from '../emitter-instances.js';
import { SubEmitterInstance } from './sub-emitter-instance.js';
import { EventQueue } from './event-queue.js';
import { Family } from './family.js';
import { FamilyRoot } from './family-root.js';

/** What is needed here of an `Instance`. */
interface Playing {
  readonly effect: Playable & { readonly dispatcher: EventDispatcher };
  readonly storage: InstanceStorage;
  readonly emitterInstances: readonly EmitterInstance[];
  readonly timeScale: number;
  readonly listeners: Listeners<EventType> | undefined;
}

/** Tells whether anybody is to hear the events of a type in the present update. */
function wantsOf(instance: Playing, state: InstanceState): EventSink['wants'] {
  const { dispatcher } = instance.effect;
  // A look may make the first bursts before the host has added its listeners.
  return (type) =>
    !state.isSeeking && (!state.time || instance.listeners?.has(type) || dispatcher.listeners.has(type));
}

/** An emitter instance for each emitter of the file. */
export function createEmitterInstances(instance: Playing, state: InstanceState): EmitterInstance[] {
  const { effect, storage } = instance;
  const { plan, cellEmitters, code } = effect;
  const wants = wantsOf(instance, state);
  const roots: RootEmitterInstance[] = [];
  const rootOf = (emitter: number): RootEmitterInstance => {
    const own = plan.emitters[emitter];
    if (own.subEmitter) return rootOf(own.subEmitter.parent);
    return (roots[emitter] ??= headsFamily(own)
      ? new FamilyRoot(new Family(effect, emitter, state, storage, wants))
      : new RootEmitterInstance(own, emitter, state, storage, code));
  };
  return plan.members.map((member, place) => {
    if (!member.cells) {
      return plan.emitters[member.emitter].subEmitter
        ? new SubEmitterInstance(rootOf(member.emitter) as FamilyRoot, place)
        : rootOf(member.emitter);
    }
    if (member.parent === undefined) return (cellEmitters[place] as CellEmitter).createInstance(state);
    return new SubEmitterInstance(rootOf(member.parent) as FamilyRoot, place);
  });
}

/** Has what the back end finds for each emitter with `events` turned into events, and queued. */
export function connectEvents(instance: Playing, state: InstanceState, prewarm: number): void {
  const { dispatcher, plan } = instance.effect;
  plan.members.forEach((member, place) => {
    if (member.cells || !plan.emitters[member.emitter].events) return;
    const queue = (dispatcher.queue ??= new EventQueue(dispatcher.listeners));
    const emitter = member.name;
    instance.storage.listenToEvents?.(member.emitter, {
      wants: wantsOf(instance, state),
      take: ({ type, index, time, position, velocity }) => {
        const { emitterInstances, timeScale } = instance;
        index = unwrapIndex(index, (emitterInstances[place] as FamilyRoot | SubEmitterInstance).indices);
        addAnchor(position, state.uniforms);
        // A search sees the whole tick with the present params, but a `set` causes nothing before itself.
        if (type === 'arrive') time = Math.max(time, state.previousTime);
        const event = { type, instance, emitter, index, time: time - prewarm, position, velocity };
        queue.add(event, timeScale > 0 ? ((state.updateEnd ?? state.time) - time) / timeScale : 0);
      },
    });
  });
}
