import { UNIFORMS } from '../../plan/layout.js';
import { TICK } from '../../math/time.js';
import { fromAnchor } from '../../runtime/anchor.js';
import type { InstanceUniforms, InstanceStorage, StorageReading } from '../../runtime/backend.js';
import type { Pool } from './pool.js';
import { Ring } from './ring.js';
import type { Table } from './table.js';

/** Seconds that a family's queued births may have been dead for. A long history is submitted in parts. */
const MOST_OVERDUE = 2;

/** What a storage needs of the simulation that it belongs to. */
export interface StorageOwner {
  readonly pools: readonly Pool[];
  readonly poolNumbers: readonly number[];
  readonly table: Table;
  isStale: boolean;
  hold(storage: GpuInstanceStorage): void;
  open(storage: GpuInstanceStorage): void;
  list(storage: GpuInstanceStorage): void;
  retire(storage: GpuInstanceStorage): void;
  letGo(storage: GpuInstanceStorage): void;
  submitFlushed(): void;
  requestCount(): void;
  read(pool: Pool, emitter: number, ring: Ring, instance: InstanceUniforms): Promise<StorageReading>;
}

/** One instance on a GPU. */
export class GpuInstanceStorage implements InstanceStorage {
  /** In the order of the simulation's pools. */
  readonly rings: readonly Ring[];
  /** For each emitter, the last live count. Replaced when the particles go, so that one under way is lost. */
  counts: number[] = [];
  /** For each emitter, the children that the last count or reading found dropped. */
  drops: number[] = [];
  /** It has slots or births. One that has neither costs a frame nothing. */
  isListed = false;
  /** It has births or steps that no `flush` has come to. */
  isOpen = false;
  /** It is playing, or its counts are kept. */
  isHeld = false;
  isReleased = true;
  /** Where its present uniforms lie in the table, or -1. */
  uniformsAt = -1;
  /** Nothing can be retired before this tick, so its rings need no visit. -1 where that is not known. */
  private quietUntil = -1;

  constructor(
    private readonly simulation: StorageOwner,
    readonly instance: InstanceUniforms,
    /** Its place in the drawing order. */
    readonly serial: number,
  ) {
    this.rings = simulation.pools.map(() => new Ring());
  }

  sync(): void {
    this.uniformsAt = -1;
    if (this.isListed) this.simulation.isStale = true;
    if (this.isReleased) this.simulation.hold(this);
    this.isReleased = false;
  }

  forecast(emitter: number, population: (window: number) => number, afterlife: number): void {
    const ring = this.ringOf(emitter);
    ring.afterlife = afterlife;
    ring.population = population;
  }

  addBirths(emitter: number, span: Float64Array, first: number, count: number, lastDeath: number): number {
    const { simulation } = this;
    const pool = this.poolOf(emitter);
    pool.fit?.(this.instance);
    let made = pool.admit(count);
    if (made < count) {
      // What is queued may be in the way, and dead.
      simulation.submitFlushed();
      this.retireDead();
      made = pool.admit(count);
    }
    if (made === 0) return 0;
    pool.used += made;
    this.quietUntil = -1;
    span = fromAnchor(span, this.instance.uniforms, pool.members[0].plan.isLocal);
    this.ringOf(emitter).add(simulation.table, span, first, made, lastDeath);
    if (!this.isListed) simulation.list(this);
    if (!this.isOpen) simulation.open(this);
    return made;
  }

  putInOrder(emitter: number, count: number): void;
  putInOrder(emitter: number): void {
    this.ringOf(emitter).sortQueued();
  }

  step(emitter: number, firstTick: number, lastTick: number): void {
    const ring = this.ringOf(emitter);
    const pool = this.poolOf(emitter);
    pool.fit?.(this.instance);
    ring.firstTick = firstTick - +pool.isFamily;
    ring.rounds = Math.max(0, lastTick - ring.firstTick + 1);
    if (!this.isOpen) this.simulation.open(this);
  }

  droppedChildren(emitter: number, isPeek?: boolean): number {
    if (!isPeek && this.poolOf(emitter).isCapped) this.simulation.requestCount();
    return (this.drops[emitter] ?? 0) + this.evictedOf(emitter);
  }

  clear(emitter: number): void {
    const pool = this.poolOf(emitter);
    const ring = this.ringOf(emitter);
    if (ring.head === ring.tail) return;
    this.quietUntil = -1;
    if (pool.isFamily) ring.cut();
    else pool.empty(ring);
    this.simulation.isStale = true;
  }

  hasLiving(emitter: number): boolean | undefined;
  hasLiving(): undefined {
    return undefined;
  }

  count(emitter: number): number {
    this.simulation.requestCount();
    return this.counts[emitter] ?? 0;
  }

  async read(emitter: number): Promise<StorageReading> {
    const { drops } = this;
    const reading = await this.simulation.read(
      this.poolOf(emitter),
      emitter,
      this.ringOf(emitter),
      this.instance,
    );
    const dropped = (drops[emitter] = Math.max(drops[emitter] ?? 0, reading.dropped));
    return { ...reading, dropped: dropped + this.evictedOf(emitter) };
  }

  release(): void {
    this.isReleased = true;
    this.counts = [];
    this.simulation.retire(this);
  }

  moveAnchor(move: readonly number[]): void;
  moveAnchor(): void {
    this.emptyRings();
  }

  reset(): void {
    this.drops = [];
    for (const ring of this.rings) ring.evicted = 0;
    this.emptyRings();
  }

  discard(): void {
    this.isReleased = true;
    this.simulation.letGo(this);
  }

  /** Gives every slot back, and with them the counts of children. */
  emptyRings(): void {
    const { simulation, rings } = this;
    // A restored instance counts them anew.
    if (!this.isReleased) this.drops = [];
    this.counts = [];
    this.uniformsAt = this.quietUntil = -1;
    simulation.pools.forEach((pool, i) => pool.empty(rings[i]));
    if (this.isListed) simulation.isStale = true;
  }

  /** Ties what is queued to the uniforms as they are now. Says whether it is too much to wait any longer. */
  seal(): boolean {
    const { rings, simulation } = this;
    const uniforms = this.isListed ? this.placeUniforms() : -1;
    let isOverdue = false;
    for (let i = 0; i < rings.length; i++) {
      const ring = rings[i];
      if (ring.rounds && ring.queuedBirths && simulation.pools[i].isFamily)
        isOverdue ||=
          ring.firstQueuedDeath + ring.afterlife + MOST_OVERDUE < (ring.firstTick + ring.rounds) * TICK;
      ring.seal(uniforms);
    }
    this.isOpen = false;
    return isOverdue;
  }

  /** Frees the slots of the dead. Says whether it still has any slots, or births. */
  retireDead(): boolean {
    const { rings, instance, simulation } = this;
    const tick = instance.uniforms[UNIFORMS.tick];
    if (tick < this.quietUntil) return true;
    const time = tick * TICK + instance.uniforms[UNIFORMS.offset];
    let holdsAny = false;
    let next = Infinity;
    for (let i = 0; i < rings.length; i++) {
      const ring = rings[i];
      const pool = simulation.pools[i];
      const { head } = ring;
      // A family's last births are left a few rounds to reach both copies of a store.
      if (head < ring.tail) ring.retire(pool.isFamily ? ring.settledUntil - ring.afterlife - 3 * TICK : time);
      pool.used -= ring.head - head;
      if (ring.head === ring.tail && !pool.isFamily) pool.arena.release(ring);
      holdsAny ||= ring.capacity > 0 || ring.head < ring.tail;
      if (ring.head < ring.tail) next = Math.min(next, pool.isFamily ? 0 : ring.nextDeath);
    }
    this.quietUntil = holdsAny ? Math.min(Math.floor(next / TICK), 2 ** 29) : -1;
    return holdsAny;
  }

  /** Tells its rings whether they are drawn, and where the uniforms for that lie. */
  prepareDrawing(): void {
    const { rings } = this;
    const { isSeen } = this.instance;
    for (let i = 0; i < rings.length; i++) {
      rings[i].isSeen = isSeen;
      if (!isSeen || rings[i].head === rings[i].tail) continue;
      rings[i].uniforms = this.placeUniforms();
      rings[i].usesSharedParams = this.instance.usesSharedParams;
    }
  }

  private placeUniforms(): number {
    if (this.uniformsAt < 0)
      this.uniformsAt = this.simulation.table.addWords(this.instance.uniforms, UNIFORMS.firstFloat);
    return this.uniformsAt;
  }

  /** Evicted parents count against their first child. */
  private evictedOf(emitter: number): number {
    return this.poolOf(emitter).members[1]?.emitter === emitter ? this.ringOf(emitter).evicted : 0;
  }

  private poolOf(emitter: number): Pool {
    return this.simulation.pools[this.simulation.poolNumbers[emitter]];
  }

  private ringOf(emitter: number): Ring {
    return this.rings[this.simulation.poolNumbers[emitter]];
  }
}
