import type { EventQueue } from './children/event-queue.js';
import { Listeners, throwAll } from './listeners.js';
import { EVENT_TYPES } from '../plan/plan.js';

/** A world's listeners, and the events that wait for the end of the update. */
export class EventDispatcher {
  readonly listeners = new Listeners([...EVENT_TYPES, 'wake' as const]);
  /** Absent until an effect with `events` is spawned. */
  queue: EventQueue | undefined;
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

  /** Ends an update, and throws its `errors` with those of the listeners. */
  deliver(errors?: unknown[]): void {
    throwAll(this.queue ? this.queue.deliver(errors) : errors);
  }

  dispose(): void {
    this.listeners.clear();
    this.queue?.clear();
  }
}
