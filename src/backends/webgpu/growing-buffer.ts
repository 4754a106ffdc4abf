import type { Resource } from '../gpu/device.js';
import { createStorage, destroyStorage, storageLimit } from './storage.js';

/** A storage buffer whose contents are written anew for each use. */
export class GrowingBuffer implements Resource {
  private buffer: GPUBuffer | undefined;
  /** A render pass that the host has yet to submit may still refer to the one before. */
  private outgrown: GPUBuffer | undefined;

  constructor(
    private readonly device: GPUDevice,
    private readonly usage = 0,
  ) {}

  get heldBytes(): number {
    return this.buffer?.size ?? 0;
  }

  withRoomFor(bytes: number): GPUBuffer {
    if (this.buffer && this.buffer.size >= bytes) return this.buffer;
    const rounded = Math.min(
      2 ** Math.ceil(Math.log2(Math.max(bytes, 1024))),
      storageLimit(this.device).bytes,
    );
    const larger = createStorage(
      this.device,
      Math.ceil(Math.max(bytes, rounded - (rounded % 16)) / 16) * 16,
      this.usage,
    );
    destroyStorage(this.outgrown);
    this.outgrown = this.buffer;
    return (this.buffer = larger);
  }

  /** It may be used again afterwards. */
  dispose(): void {
    destroyStorage(this.buffer);
    destroyStorage(this.outgrown);
    this.buffer = this.outgrown = undefined;
  }
}
