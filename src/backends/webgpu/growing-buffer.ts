import type { Resource } from '../gpu/device.js';
import { BufferUsage } from './flags.js';

/** A storage buffer whose contents are written anew for each use. */
export class GrowingBuffer implements Resource {
  private buffer: GPUBuffer | undefined;
  /** A render pass that the host has yet to submit may still refer to the one before. */
  private outgrown: GPUBuffer | undefined;

  constructor(
    private readonly device: GPUDevice,
    private readonly usage = 0,
  ) {}

  withRoomFor(bytes: number): GPUBuffer {
    if (this.buffer && this.buffer.size >= bytes) return this.buffer;
    this.outgrown?.destroy();
    this.outgrown = this.buffer;
    const size = Math.min(
      2 ** Math.ceil(Math.log2(Math.max(bytes, 1024))),
      this.device.limits.maxStorageBufferBindingSize,
    );
    return (this.buffer = this.device.createBuffer({
      size,
      usage: BufferUsage.storage | BufferUsage.copyTarget | this.usage,
    }));
  }

  dispose(): void {
    this.buffer?.destroy();
    this.outgrown?.destroy();
  }
}
