import type { Channel, Pass, Store } from '../gpu/device.js';
import { ENTRY_VEC4S, type List, type Table } from '../gpu/table.js';
import type { WebGpuKernel, WebGpuStore } from './resources.js';
import { checked } from './faults.js';
import { OFFSET_ALIGNMENT } from './flags.js';
import { GrowingBuffer } from './growing-buffer.js';
import { dispatch, type Owner } from './shared.js';

const VEC4S_PER_WORK = OFFSET_ALIGNMENT / 16;

/** A table in a storage buffer, and the passes that read it. */
export class WebGpuChannel implements Channel {
  /** Changes with each upload, after which the living have to be listed again. */
  revision = 0;
  private readonly table: GrowingBuffer;
  /** The buffer that holds the table's resident part. */
  private filled: GPUBuffer | undefined;

  constructor(private readonly owner: Owner) {
    this.table = new GrowingBuffer(owner.device);
  }

  get heldBytes(): number {
    return this.table.heldBytes;
  }

  get buffer(): GPUBuffer {
    return this.table.withRoomFor(0);
  }

  submit(table: Table, passes: readonly Pass[]): void {
    const { device, shared } = this.owner;
    // Each pass finds its own arguments in the table too, through a dynamic offset.
    table.reserve(-table.vec4s & (VEC4S_PER_WORK - 1));
    const work = table.reserve(passes.length * VEC4S_PER_WORK);
    passes.forEach(({ list, rounds }, i) =>
      table.integers.set(
        [list.address, list.entries, ...rounds, list.items],
        (work + i * VEC4S_PER_WORK) * 4,
      ),
    );
    const buffer = checked(this.table.withRoomFor(table.vec4s * 16));
    const first = buffer === this.filled ? table.resident : 0;
    device.queue.writeBuffer(buffer, first * 16, table.integers, first * 4, (table.vec4s - first) * 4);
    this.filled = buffer;
    this.revision++;
    if (passes.length === 0) return;

    const groups = new Map<unknown, GPUBindGroup>();
    const encoder = device.createCommandEncoder();
    const compute = encoder.beginComputePass();
    passes.forEach(({ kernel, list, store, other }, i) => {
      const [records, others] = [store, other].map((used) => ({
        buffer: checked((used as WebGpuStore | undefined)?.buffer ?? shared.blank),
      }));
      const group =
        groups.get(store) ??
        shared.bind(shared.kernelLayout, { buffer }, records, others, { buffer, size: 32 });
      groups.set(store, group);
      compute.setPipeline((kernel as WebGpuKernel).pipeline);
      compute.setBindGroup(0, group, [(work + i * VEC4S_PER_WORK) * 16]);
      dispatch(compute, list.items);
    });
    compute.end();
    device.queue.submit([encoder.finish()]);
  }

  copy({ integers }: Table, list: List, from: Store, to: Store): void {
    const { device } = this.owner;
    const bytes = from.shape.layers * 16;
    const encoder = device.createCommandEncoder();
    for (let entry = 0; entry < list.entries; entry++) {
      const [, count, target, , source] = integers.subarray((list.address + entry * ENTRY_VEC4S) * 4);
      encoder.copyBufferToBuffer(
        checked((from as WebGpuStore).buffer),
        source * bytes,
        (to as WebGpuStore).buffer,
        target * bytes,
        count * bytes,
      );
    }
    device.queue.submit([encoder.finish()]);
  }

  dispose(): void {
    this.table.dispose();
  }
}
