import type { Move } from './arena.js';
import type { Channel, Device, Resource, Store } from './device.js';
import { Table } from './table.js';

/** Copies records between stores. It has a table of its own, since a frame's may be half written, or in use. */
export class Copier implements Resource {
  readonly table = new Table();
  readonly channel: Channel;

  constructor(readonly device: Device) {
    this.channel = device.createChannel();
  }

  /** `moves` count in groups of `stride` slots. */
  copy(moves: readonly Move[], stride: number, source: Store, target: Store): void {
    const { table } = this;
    table.restart();
    const list = table.beginList();
    for (const { from, to, count } of moves)
      table.addEntry(list, count * stride, to * stride, 0, from * stride);
    if (list.items) this.channel.copy(table, list, source, target);
  }

  /** Neither API copies within a store, so that goes by way of a scratch one. Gives it, to be passed in next time. */
  copyWithin(moves: readonly Move[], stride: number, store: Store, scratch?: Store): Store | undefined {
    let top = 0;
    const out = moves.map(({ from, count }) => ({ from, to: (top += count) - count, count }));
    if (top === 0) return scratch;
    if (!scratch || scratch.slots < top * stride) {
      const slots = Math.min(2 * top * stride, store.slots);
      const larger = this.device.createStore(slots, { layers: store.shape.layers, movingLayers: 0 });
      scratch?.dispose();
      scratch = larger;
    }
    this.copy(out, stride, store, scratch);
    const back = moves.map(({ to, count }, i) => ({ from: out[i].to, to, count }));
    this.copy(back, stride, scratch, store);
    return scratch;
  }

  dispose(): void {
    this.channel.dispose();
  }
}
