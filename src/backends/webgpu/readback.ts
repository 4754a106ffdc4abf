import type { Store } from '../gpu/device.js';
import { checked } from './faults.js';
import { BufferUsage, MAP_READ } from './flags.js';
import type { WebGpuStore } from './resources.js';

export async function readStore(device: GPUDevice, store: Store): Promise<Uint32Array> {
  const { buffer } = store as WebGpuStore;
  const staging = device.createBuffer({
    size: buffer.size,
    usage: BufferUsage.mapRead | BufferUsage.copyTarget,
  });
  const encoder = device.createCommandEncoder();
  encoder.copyBufferToBuffer(buffer, 0, staging, 0, buffer.size);
  device.queue.submit([encoder.finish()]);
  try {
    await staging.mapAsync(MAP_READ);
    checked(buffer);
    return new Uint32Array(staging.getMappedRange().slice(0));
  } finally {
    staging.destroy();
  }
}
