import { INSTANT } from '../math/time.js';
import type { CellBatch } from '../runtime/cells.js';
import type { Particles } from './particles.js';
import type { CellPlan } from '../plan/cells.js';

const EMPTY = -1;
/** 2³² ÷ the plastic number, and ÷ its square: they spread a grid evenly, as the golden ratio does a line. */
const ACROSS = 0xc13fa9a9;
const DOWN = 0x91e10da5;

/**
 * Picks one particle to show in each occupied cell: the one with the lowest `staleness`, and of equals the first.
 * That order is fixed for life, so a cell never flickers between two particles.
 */
export class Collector {
  private readonly batch: CellBatch;
  /** Of the particle that each entry of the batch shows. */
  private staleness = new Float64Array();
  /** From a cell's hash to its entry, by linear probing. It is at most half full. */
  private table = new Int32Array();

  constructor(private readonly plan: CellPlan) {
    const none = new Int32Array();
    this.batch = {
      emitter: plan.name,
      count: 0,
      x: none,
      y: none,
      glyph: new Uint32Array(),
      color: new Uint8Array(),
    };
  }

  collect(emitterInstances: readonly { show(collector: Collector): void }[]): CellBatch | undefined {
    const { batch } = this;
    if (batch.count > 0) this.table.fill(EMPTY);
    batch.count = 0;
    for (let i = 0; i < emitterInstances.length; i++) emitterInstances[i].show(this);
    return batch.count > 0 ? batch : undefined;
  }

  add(particles: Particles): void {
    const { batch } = this;
    for (let i = 0; i < particles.count; i++) {
      if (batch.count === this.staleness.length) this.grow();
      const x = particles.x(i);
      const y = particles.y(i);
      const staleness = particles.staleness(i);
      const slot = this.slotOf(x, y);
      let entry = this.table[slot];
      if (entry === EMPTY) entry = this.table[slot] = batch.count++;
      else if (staleness >= this.staleness[entry] - INSTANT) continue;

      this.staleness[entry] = staleness;
      batch.x[entry] = x;
      batch.y[entry] = y;
      batch.glyph[entry] = particles.glyph(i);
      const { bytes } = this.plan.levels[particles.level(i)];
      for (let channel = 0; channel < 4; channel++) batch.color[4 * entry + channel] = bytes[channel];
    }
  }

  /** The slot that holds this cell, or the empty one that would. */
  private slotOf(x: number, y: number): number {
    const { table, batch } = this;
    const mask = table.length - 1;
    // The high bits of a product are the well-mixed ones.
    const home = (Math.imul(x, ACROSS) + Math.imul(y, DOWN)) >>> Math.clz32(mask);
    for (let slot = home; ; slot = (slot + 1) & mask) {
      const entry = table[slot];
      if (entry === EMPTY || (batch.x[entry] === x && batch.y[entry] === y)) return slot;
    }
  }

  private grow(): void {
    const { batch, staleness } = this;
    const { x, y, glyph, color } = batch;
    const capacity = Math.max(64, 2 * batch.count);
    (this.staleness = new Float64Array(capacity)).set(staleness);
    (batch.x = new Int32Array(capacity)).set(x);
    (batch.y = new Int32Array(capacity)).set(y);
    (batch.glyph = new Uint32Array(capacity)).set(glyph);
    (batch.color = new Uint8Array(4 * capacity)).set(color);
    this.table = new Int32Array(2 * capacity).fill(EMPTY);
    for (let entry = 0; entry < batch.count; entry++) this.table[this.slotOf(x[entry], y[entry])] = entry;
  }
}
