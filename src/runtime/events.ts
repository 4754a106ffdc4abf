import type { EffectPlan, EventType } from '../compile/plan.js';
import { quote, unknownName } from '../language/wording.js';
import type { Instance } from './instance.js';
import { Listeners, throwAll } from './listeners.js';

export const EVENT_TYPES: readonly EventType[] = ['death', 'collision'];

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

/** A world's listeners, and the events that wait for the end of the update. */
export class Announcer {
  readonly listeners = new Listeners([...EVENT_TYPES, 'wake' as const]);
  private readonly waiting: { event: ParticleEvent; ago: number }[] = [];
  private isDelivering = false;
  /** The instances that have not finished. */
  private playing = 0;
  private isAwake = false;

  get isIdle(): boolean {
    return this.playing === 0;
  }

  noteStarted(): void {
    this.playing++;
  }

  noteFinished(): void {
    if (--this.playing === 0) this.isAwake = false;
  }

  /** Ends each call that may have started an instance. */
  announceWake(): void {
    if (this.isAwake || this.isIdle) return;
    this.isAwake = true;
    const errors: unknown[] = [];
    this.listeners.call('wake', undefined, errors);
    throwAll(errors);
  }

  /** `ago` is in the world's seconds. */
  queue(event: ParticleEvent, ago: number): void {
    this.waiting.push({ event, ago });
  }

  /** Ends an update. The events of one that a listener makes wait for their turn. */
  deliver(): void {
    if (this.waiting.length === 0 || this.isDelivering) return;
    this.isDelivering = true;
    const errors: unknown[] = [];
    while (this.waiting.length) {
      for (const { event } of this.waiting.splice(0).sort((a, b) => b.ago - a.ago)) {
        event.instance.listeners?.call(event.type, event, errors);
        this.listeners.call(event.type, event, errors);
      }
    }
    this.isDelivering = false;
    throwAll(errors);
  }

  dispose(): void {
    this.listeners.clear();
    this.waiting.length = 0;
  }
}
