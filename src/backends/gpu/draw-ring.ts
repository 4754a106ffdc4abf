import type { Resource } from './device.js';

/** Kept however large they are. */
const ALWAYS_KEPT = 8;
/** A world that stands still under a moving camera would fill the device. Past this size, a yield counts as a submission. */
const MOST_BYTES = 64 * 2 ** 20;
/** Past this many, the oldest is left to the garbage collector, which knows when no pass needs it. */
const MOST_ITEMS = 1024;

/**
 * Buffers that are filled at once, but drawn only when the host submits its pass, so that each draw needs its own.
 * WebGPU does not tell of a submission, but one comes before the world's clock moves.
 */
export class DrawRing<Item extends Resource & { readonly heldBytes?: number }> implements Resource {
  /** Those that a pass may be waiting to draw, oldest first. */
  private readonly waiting: Item[] = [];
  private readonly spare: Item[] = [];
  private sinceYield = 0;
  private time = NaN;

  constructor(private readonly create: () => Item) {}

  get latest(): Item {
    return this.waiting.at(-1) ?? this.append();
  }

  /** Makes `latest` one that no pass is waiting to draw, and gives it. */
  advance(time: number): Item {
    const { waiting, spare, latest } = this;
    if (latest.heldBytes === undefined) return latest;
    // The latest stays, as it may have been drawn again since the clock moved.
    if (time !== this.time) {
      for (const item of spare.splice(ALWAYS_KEPT)) item.dispose();
      spare.push(...waiting.splice(0, waiting.length - 1));
    }
    this.time = time;
    if (this.sinceYield++ === 0) queueMicrotask(() => (this.sinceYield = 0));
    const isTooMuch =
      waiting.length > Math.max(ALWAYS_KEPT, this.sinceYield) &&
      waiting.length * latest.heldBytes > MOST_BYTES;
    if (!isTooMuch && waiting.length >= MOST_ITEMS) waiting.shift();
    return this.append(isTooMuch ? waiting.shift() : spare.pop());
  }

  dispose(): void {
    for (const item of [...this.waiting, ...this.spare]) item.dispose();
  }

  private append(item = this.create()): Item {
    this.waiting.push(item);
    return item;
  }
}
