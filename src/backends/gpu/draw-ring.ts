import type { Resource } from './device.js';

/** Each `draw` has its own copy of the scene block, and of what is in a `DrawRing`, until this many more have come. */
export const DRAWS_PER_SUBMISSION = 64;

/** Enough for a host that awaits something between the draws of one submission. */
const ALWAYS_KEPT = 8;

/**
 * Buffers that are filled at once, but drawn only when the host submits its pass, so that each draw needs its own.
 * WebGPU does not tell of a submission: one is presumed when the world's clock has moved, or the host's code has yielded.
 */
export class DrawRing<Item extends Resource> implements Resource {
  /** Oldest first. */
  private readonly items: Item[] = [];
  private unsubmitted = 0;
  private time = NaN;

  constructor(private readonly create: () => Item) {}

  get latest(): Item {
    return this.items.at(-1) ?? this.append();
  }

  /** Makes `latest` one that no pass is waiting to draw, and gives it. */
  advance(time: number): Item {
    if (time !== this.time) this.unsubmitted = 0;
    this.time = time;
    if (this.unsubmitted++ === 0) queueMicrotask(() => (this.unsubmitted = 0));
    // One more, since the submission's first draw may have used `latest` as it was.
    const needed = Math.min(Math.max(this.unsubmitted + 1, ALWAYS_KEPT), DRAWS_PER_SUBMISSION);
    return this.append(this.items.length < needed ? undefined : this.items.shift());
  }

  dispose(): void {
    for (const item of this.items) item.dispose();
  }

  private append(item = this.create()): Item {
    this.items.push(item);
    return item;
  }
}
