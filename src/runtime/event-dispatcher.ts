import type { ParticleEvent } from './events.js';
import { Listeners, throwAll } from './listeners.js';
import { EVENT_TYPES } from '../plan/plan.js';

/** A world's listeners, and the events that wait for the end of the update. */
export class EventDispatcher {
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

  /** Ends each call that may have started an instance. Throws the call's `errors`, with those of the listeners. */
  announceWake(errors?: unknown[]): void {
    if (!this.isAwake && !this.isIdle) {
      this.isAwake = true;
      this.listeners.call('wake', undefined, (errors ??= []));
    }
    throwAll(errors);
  }

  /** `ago` is in the world's seconds. */
  queue(event: ParticleEvent, ago: number): void {
    this.waiting.push({ event, ago });
  }

  /**
   * Ends an update, and throws its `errors` with those of the listeners. The events of an update that a listener
   * makes wait for their turn.
   */
  deliver(errors?: unknown[]): void {
    if (this.waiting.length === 0 || this.isDelivering) return throwAll(errors);
    this.isDelivering = true;
    errors ??= [];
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
