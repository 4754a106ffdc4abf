import { SPAN, UNIFORMS } from '../../../plan/layout.js';
import { MAX_PARTICLES } from '../../../plan/limits.js';
import { tickAt, TICKS_PER_HOUR } from '../../../math/time.js';
import type { Cursor } from '../../../runtime/sleep/cursor.js';
import type { Replay, ReplayTarget } from '../../../runtime/sleep/replay.js';
import type { CpuInstanceStorage, SharedStorage } from '../instance-storage.js';
import { PendingSteps } from './pending-steps.js';

/** How many rows of a journal may have work waiting. */
const ROWS = 32;
/** A family is abridged only if that spares it this many rounds, since its children then have to be counted apart. */
const FEWEST_ROUNDS_SPARED = 15;

/**
 * Plays one instance's replay. Only the present has to come out right, so work is put off and done in batches, and
 * particles that bear on nothing alive are taken out before their first step.
 */
export class CatchUp implements ReplayTarget {
  private readonly pending: readonly PendingSteps[];
  /** Uniforms: for each emitter those of its sweeps, and then those of the rows. */
  private readonly blocks: number;
  private readonly blockBytes: number;
  private rows = 0;
  /** The address of the row in hand, or 0 if nothing has needed it yet. */
  private row = 0;
  private storage: CpuInstanceStorage | undefined;
  private cursors: readonly Cursor[] = [];
  /** For each family that has yet to be played: its cursor, if it may be abridged. */
  private readonly undecided: (Cursor | undefined)[];

  constructor(
    private readonly simulation: SharedStorage,
    uniformWords: number,
  ) {
    const { pools, heap } = simulation;
    this.pending = pools.map((pool) => new PendingSteps(pool));
    this.undecided = pools.map(() => undefined);
    this.blockBytes = uniformWords * 4;
    this.blocks = heap.require((pools.length + ROWS) * this.blockBytes);
  }

  play(replay: Replay): void {
    const storage = (this.storage = replay.storage as CpuInstanceStorage);
    const cursors = (this.cursors = replay.cursors);
    const { pending } = this;
    const { families, heap } = this.simulation;
    this.rows = this.row = 0;
    replay.storage = this;
    try {
      for (let i = 0; i < cursors.length; i++) {
        const cursor = cursors[i];
        const { emitter } = cursor;
        const block = this.blocks + emitter * this.blockBytes;
        heap.write(block, storage.instance.uniforms, UNIFORMS.firstFloat);
        pending[emitter].open(storage.chains[emitter]);
        if (!families[emitter]) pending[emitter].uselessBy = block;
        else if (cursor.mayAbridge) this.undecided[emitter] = cursor;
        if (cursor.lastDeath > -Infinity) this.decide(emitter, cursor.openTick);
      }
      while (replay.next()) {
        for (let i = 0; i < cursors.length; i++) {
          const { emitter } = cursors[i];
          if (pending[emitter].isDue) pending[emitter].run();
        }
      }
      this.runPending();
    } finally {
      for (let i = 0; i < cursors.length; i++) {
        const { emitter, isAbridged } = cursors[i];
        pending[emitter].open();
        this.undecided[emitter] = undefined;
        if (isAbridged) families[emitter]?.abridgement.end(storage.chains);
      }
      this.storage = undefined;
    }
  }

  sync(): void {
    this.row = 0;
  }

  addBirths(emitter: number, span: Float64Array, first: number, count: number): number {
    const pending = this.pending[emitter];
    const pool = this.simulation.pools[emitter];
    const storage = this.storage as CpuInstanceStorage;
    this.decide(emitter, span[SPAN.tick]);
    const isOutOfRoom = pool.pages.used + count > MAX_PARTICLES;
    if (isOutOfRoom || span[SPAN.tick] < pending.lastTick) pending.run(isOutOfRoom);
    const row = this.takeRow();
    return pool.addPastBirths(storage.chains[emitter], row, storage.takeSpan(emitter, span), first, count);
  }

  putInOrder(emitter: number, count: number): void {
    this.storage?.putInOrder(emitter, count);
  }

  step(emitter: number, firstTick: number, lastTick: number): void {
    const storage = this.storage as CpuInstanceStorage;
    const pending = this.pending[emitter];
    const family = this.simulation.families[emitter];
    const lastPlain = Math.min(lastTick, family?.abridgement.firstRound ?? lastTick);
    if (firstTick <= lastPlain && this.simulation.pools[emitter].kernels.step)
      pending.add(this.takeRow(), firstTick, lastPlain);
    if (!family || lastTick < family.abridgement.firstRound) return;
    pending.run();
    // The rounds sweep for themselves, and have no birth to spare.
    pending.uselessBy = 0;
    storage.sync();
    family.queue(storage, Math.max(firstTick, lastPlain + 1), lastTick);
    family.flush();
  }

  /** Abridges a family whose replay begins at `tick`, if that is long enough ago. */
  private decide(emitter: number, tick: number): void {
    const cursor = this.undecided[emitter];
    if (!cursor) return;
    this.undecided[emitter] = undefined;
    const storage = this.storage as CpuInstanceStorage;
    // All that is born up to the end of this tick is gone by now, with its descendants.
    const lastUseless = tickAt(storage.instance.time - cursor.afterlife) - 2;
    if (!(tick + FEWEST_ROUNDS_SPARED <= lastUseless)) return;
    cursor.isAbridged = true;
    this.simulation.families[emitter]?.abridgement.begin(storage.chains, storage.instance.time, lastUseless);
    const block = (this.pending[emitter].uselessBy = this.blocks + emitter * this.blockBytes);
    const { integers, floats } = this.simulation.heap;
    integers[block / 4 + UNIFORMS.tick] = lastUseless;
    integers[block / 4 + UNIFORMS.hour] = Math.floor((lastUseless + 1) / TICKS_PER_HOUR);
    floats[block / 4 + UNIFORMS.offset] = 0;
  }

  private takeRow(): number {
    if (this.row) return this.row;
    if (this.rows === ROWS) this.runPending();
    const { uniforms } = (this.storage as CpuInstanceStorage).instance;
    this.row = this.blocks + (this.pending.length + this.rows++) * this.blockBytes;
    this.simulation.heap.write(this.row, uniforms, UNIFORMS.firstFloat);
    return this.row;
  }

  private runPending(): void {
    for (let i = 0; i < this.cursors.length; i++) this.pending[this.cursors[i].emitter].run();
    this.rows = 0;
  }
}
