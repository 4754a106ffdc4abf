import type { Resource } from '../gpu/device.js';
import { BufferUsage } from './flags.js';
import { GrowingBuffer } from './growing-buffer.js';
import { DRAWS_PER_SUBMISSION } from './shared.js';

/** Enough for a host that awaits something between the draws of one submission. */
const ALWAYS_KEPT = 8;

/**
 * The buffers that list one emitter's living. A list is sorted at once, but drawn only when the host submits its
 * pass, so each camera needs its own. WebGPU does not tell of a submission: one is presumed when the world's clock
 * has moved, or the host's code has yielded.
 */
export class LivingLists implements Resource {
  /** Oldest first. */
  private readonly lists: GrowingBuffer[] = [];
  private unsubmitted = 0;
  private time = NaN;

  constructor(private readonly device: GPUDevice) {}

  get latest(): GrowingBuffer {
    return this.lists.at(-1) ?? this.append();
  }

  /** Makes `latest` a list that no pass is waiting to draw. */
  advance(time: number): void {
    if (time !== this.time) this.unsubmitted = 0;
    this.time = time;
    if (this.unsubmitted++ === 0) queueMicrotask(() => (this.unsubmitted = 0));
    const needed = Math.min(Math.max(this.unsubmitted, ALWAYS_KEPT), DRAWS_PER_SUBMISSION);
    this.append(this.lists.length < needed ? undefined : this.lists.shift());
  }

  dispose(): void {
    for (const list of this.lists) list.dispose();
  }

  private append(list = new GrowingBuffer(this.device, BufferUsage.indirect)): GrowingBuffer {
    this.lists.push(list);
    return list;
  }
}
