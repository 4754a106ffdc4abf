import type { IsSolid } from './cells.js';
import { throwAll } from './listeners.js';

/**
 * Guards the host's `isSolid` and choreographies, the callbacks that run in the middle of an update. What they throw is
 * kept until the work is done, and their calls into the world are refused.
 */
export class CallbackGuard {
  /** Never throws the host's errors. A cell whose query fails counts as open. */
  readonly isSolid: IsSolid | undefined;
  isRunning = false;
  /** Only the first, since one update may ask a million times. In a list, since anything can be thrown. */
  failure: [unknown] | undefined;

  constructor(isSolid: IsSolid | undefined) {
    if (!isSolid) return;
    this.isSolid = (x, y) => {
      // Fitting a view plays the effect, and so comes back here.
      this.checkOutside('view');
      this.isRunning = true;
      try {
        return isSolid(x, y);
      } catch (error) {
        this.failure ??= [error];
        return false;
      } finally {
        this.isRunning = false;
      }
    };
  }

  /** Begins each call that reads or changes particles. */
  checkOutside(call: string): void {
    if (this.isRunning) throw new Error(`${call} cannot be used inside isSolid or a choreography`);
  }

  /** What a callback has thrown since the last time, if anything. */
  takeFailure(): unknown[] | undefined {
    const { failure } = this;
    this.failure = undefined;
    return failure;
  }

  throwFailure(): void {
    throwAll(this.takeFailure());
  }
}
