import type { Copier } from './copier.js';
import type { Store } from './device.js';
import type { Member } from './pool.js';
import type { Ring } from './ring.js';

/** The records of one emitter in one instance, and that instance's uniforms, as they were at one moment. */
export interface RingCopy {
  readonly member: Member;
  readonly store: Store;
  /** The first slots, which are out of use and hold only a child's count of births. */
  readonly retired: number;
  readonly uniforms: Float64Array;
}

/** Copies on the GPU, so the host does not wait. Undefined if there are no records. */
export function copyRing(
  { device, channel, table }: Copier,
  member: Member,
  ring: Ring,
  uniforms: Float64Array,
): RingCopy | undefined {
  const { plan, store: source, stride } = member;
  if (!source || ring.capacity === 0) return undefined;
  table.restart();
  const list = table.beginList();
  const add = (slot: number, count: number): void =>
    table.addEntry(list, count * stride, list.items, 0, slot * stride);
  if (plan.subEmitter) ring.forEachRun(ring.oldest, ring.head, add);
  const retired = list.items;
  ring.forEachRun(ring.head, ring.tail, add);
  if (list.items === 0) return undefined;
  const store = device.createStore(list.items, source.shape);
  channel.copy(table, list, source, store);
  return { member, store, retired, uniforms: uniforms.slice() };
}
