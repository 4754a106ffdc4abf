import { UNIFORMS } from '../../plan/layout.js';
import type { StorageReading } from '../../runtime/backend.js';
import { particleOf, type Particle } from '../../runtime/reading.js';
import { lostError, type Device, type Readback, type Resource } from './device.js';
import type { Member } from './pool.js';
import type { RingCopy } from './ring-copy.js';
import { READING, readingFields, readingKernel } from '../../codegen/shaders/reading-kernels.js';
import { DROPS_RADIX } from '../../codegen/shaders/dropped-children.js';
import { Table } from './table.js';

/** Slots in one readback, which keeps its store within any device's limits. */
const SLOTS_PER_READ = 1 << 20;

async function kernelOf(device: Device, member: Member, kernels: Map<Member, Resource>): Promise<Resource> {
  if (!kernels.has(member)) {
    const kernel = await device.createKernel(readingKernel(device.dialect, member.plan));
    // Two readings may have compiled it side by side.
    if (kernels.has(member)) kernel.dispose();
    else kernels.set(member, kernel);
  }
  return kernels.get(member) as Resource;
}

/** Has the GPU work out a reading of copied records, and fetches it. It adds to `kernels` the one that it compiles. */
export async function readCopy(
  device: Device,
  readback: Readback,
  data: readonly number[],
  { member, store, retired, uniforms }: RingCopy,
  kernels: Map<Member, Resource>,
): Promise<StorageReading> {
  const kernel = device.isLost ? undefined : await kernelOf(device, member, kernels);
  if (!kernel || device.isLost) throw lostError(device);
  const { plan } = member;
  const fields = readingFields(plan);
  const [isCapped, drops] = [plan.subEmitter?.isCapped, READING.fields + fields.length];
  const layers = Math.ceil((drops + (isCapped ? 2 : 0)) / 4);
  const [table, channel] = [new Table(data), device.createChannel()];
  const address = table.addWords(uniforms, UNIFORMS.firstFloat);
  const parts: Promise<Uint32Array>[] = [];
  const request = (from: number, to: number, isInUse: boolean): void => {
    for (let slot = from; slot < to; slot += SLOTS_PER_READ) {
      const results = device.createStore(Math.min(SLOTS_PER_READ, to - slot), { layers, movingLayers: 0 });
      const list = table.beginList();
      table.addEntry(list, results.slots, 0, address, slot, +isInUse);
      channel.submit(table, [{ kernel, list, store, other: results, from: 0, to: 0 }]);
      parts.push(readback.read(results).finally(() => results.dispose()));
    }
  };
  request(0, retired, false);
  request(retired, store.slots, true);

  const places = new Map(fields.map((name, i) => [name, READING.fields + i]));
  const particles: Particle[] = [];
  let [born, dropped, nonFinite] = [0, 0, 0];
  for (const integers of await Promise.all(parts).finally(() => channel.dispose())) {
    const floats = new Float32Array(integers.buffer);
    for (let at = 0; at < integers.length; at += layers * 4) {
      born += integers[at + READING.births];
      if (isCapped) dropped += floats[at + drops] + floats[at + drops + 1] * DROPS_RADIX;
      nonFinite += integers[at + READING.broken];
      if (!integers[at + READING.alive]) continue;
      particles.push(
        particleOf(
          plan.reading.outputs,
          (name) => (name === 'index' ? integers : floats)[at + (places.get(name) as number)],
        ),
      );
    }
  }
  return { particles, born, nonFinite, dropped };
}
