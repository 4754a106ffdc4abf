import type { StorageReading } from '../../runtime/backend.js';
import { particleOf } from '../../runtime/particles.js';
import type { Particle } from '../../runtime/reading.js';
import type { Channel, Device, Resource } from './device.js';
import type { Member } from './pool.js';
import type { Ring } from './ring.js';
import { READING, readingFields } from '../../codegen/shaders/kernels.js';
import type { Table } from './table.js';

/** Slots in one readback, which keeps its store within any device's limits. */
const SLOTS_PER_READ = 1 << 20;

/** Has the GPU work out a reading of one ring, whose row is in `table`, and fetches it. */
export async function readRing(
  device: Device,
  channel: Channel,
  table: Table,
  member: Member,
  ring: Ring,
): Promise<StorageReading> {
  const { plan, store, stride } = member;
  const fields = readingFields(plan);
  const layers = Math.ceil((READING.fields + fields.length) / 4);
  const parts: Promise<Uint32Array>[] = [];
  const request = (from: number, to: number, isInUse: boolean): void =>
    ring.forEachRun(from, to, (slot, count) => {
      for (let done = 0; store && done < count * stride; done += SLOTS_PER_READ) {
        const results = device.createStore(Math.min(SLOTS_PER_READ, count * stride - done), {
          layers,
          movingLayers: 0,
        });
        const list = table.beginList();
        table.addEntry(list, results.slots, 0, ring.uniforms, slot * stride + done, +isInUse);
        channel.submit(table, [
          { kernel: member.reading as Resource, list, store, other: results, rounds: [0, 0] },
        ]);
        parts.push(device.read(results).finally(() => results.dispose()));
      }
    });
  if (plan.subEmitter) request(ring.oldest, ring.head, false);
  request(ring.head, ring.tail, true);

  const places = new Map(fields.map((name, i) => [name, READING.fields + i]));
  const particles: Particle[] = [];
  let [born, nonFinite] = [0, 0];
  for (const integers of await Promise.all(parts)) {
    const floats = new Float32Array(integers.buffer);
    for (let at = 0; at < integers.length; at += layers * 4) {
      born += integers[at + READING.births];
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
  return { particles, born, nonFinite, dropped: 0 };
}
