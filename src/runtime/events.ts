import type { EffectPlan, EventType } from '../plan/plan.js';
import { quote, unknownName } from '../messages/wording.js';
import type { EventSink } from './backend.js';
import type { InstanceState } from './instance-state.js';
import type { Instance } from './instance.js';
import { unwrapIndex } from './particles.js';
import { indicesOf } from './tracks.js';

/** A death or a collision of one particle, in the host's world coordinates. */
export interface ParticleEvent {
  readonly type: EventType;
  readonly instance: Instance;
  readonly emitter: string;
  readonly index: number;
  /** On the instance's clock. */
  readonly time: number;
  readonly position: [number, number, number];
  /** As the particle leaves a collision, or as it dies. */
  readonly velocity: [number, number, number];
}

/** An event as a back end finds it: `index` is wrapped to 32 bits, and `time` includes the prewarm. */
export type Occurrence = Omit<ParticleEvent, 'instance' | 'emitter'>;

/** Throws unless the named emitter, or else any, asks for events of this type. */
export function checkTells(
  { members, emitters }: EffectPlan,
  type: EventType,
  name: string | undefined,
): void {
  const asked = members.filter((member) => name === undefined || member.name === name);
  if (name !== undefined && asked.length === 0) {
    throw new RangeError(
      unknownName(
        'emitter',
        String(name),
        members.map((member) => member.name),
      ),
    );
  }
  if (asked.some((member) => !member.cells && emitters[member.emitter].events?.types.includes(type))) return;
  const subject =
    name === undefined ? 'no emitter of this effect has' : `the emitter ${quote(name)} does not have`;
  throw new RangeError(`${subject} ${quote(type)} in its "events", so there is nothing to listen to`);
}

/** Tells whether anybody is to hear the events of a type in the present update. */
export function wantsOf(instance: Instance, state: InstanceState): EventSink['wants'] {
  const { dispatcher } = instance.effect;
  return (type) => !state.isSeeking && (instance.listeners?.has(type) || dispatcher.listeners.has(type));
}

/** Turns what a back end finds for the emitter at `place` into events, and queues them. */
export function sinkOf(instance: Instance, state: InstanceState, prewarm: number, place: number): EventSink {
  const { dispatcher, plan } = instance.effect;
  const emitter = plan.members[place].name;
  return {
    wants: wantsOf(instance, state),
    take: ({ type, index, time, position, velocity }) => {
      const { tracks, timeScale } = instance;
      index = unwrapIndex(index, indicesOf(tracks[place]));
      const event = { type, instance, emitter, index, time: time - prewarm, position, velocity };
      dispatcher.queue(event, timeScale > 0 ? (state.time - time) / timeScale : 0);
    },
  };
}
