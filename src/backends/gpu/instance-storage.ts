import { UNIFORMS } from '../../plan/layout.js';
import { TICK } from '../../math/time.js';
import type { InstanceUniforms, InstanceStorage, StorageReading } from '../../runtime/backend.js';
import type { Pool } from './pool.js';
import { RETIREMENT_GRAIN, Ring } from './ring.js';

/** What a storage needs of the simulation that it belongs to. */
export interface StorageOwner {
  readonly pools: readonly Pool[];
  readonly poolNumbers: readonly number[];
  isStale: boolean;
  touch(storage: GpuInstanceStorage): void;
  retire(storage: GpuInstanceStorage): void;
  unlist(storage: GpuInstanceStorage): void;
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
  isListed = false;
  isReleased = true;

  constructor(
    private readonly simulation: StorageOwner,
    readonly instance: InstanceUniforms,
    /** Its place in the drawing order. */
    readonly serial: number,
  ) {
    this.rings = simulation.pools.map(() => new Ring());
  }

  get time(): number {
    return this.instance.uniforms[UNIFORMS.tick] * TICK + this.instance.uniforms[UNIFORMS.offset];
  }

  sync(): void {
    this.isReleased = false;
    this.simulation.touch(this);
  }

  forecast(emitter: number, population: (window: number) => number, afterlife: number): void {
    const ring = this.ringOf(emitter);
    ring.afterlife = afterlife;
    ring.forecast = population(afterlife + 2 * RETIREMENT_GRAIN + 3 * TICK);
  }

  addBirths(emitter: number, span: Float64Array, first: number, count: number, lastDeath: number): number {
    const [pool, ring] = [this.poolOf(emitter), this.ringOf(emitter)];
    this.changeRing(pool, ring, () => ring.retire(this.time, pool.isFamily));
    const made = pool.admit(count);
    if (made > 0) this.changeRing(pool, ring, () => ring.add(span, first, made, lastDeath));
    return made;
  }

  putInOrder(emitter: number, count: number): void;
  putInOrder(emitter: number): void {
    this.ringOf(emitter).sortQueued();
  }

  step(emitter: number, firstTick: number, lastTick: number): void {
    const ring = this.ringOf(emitter);
    ring.firstRound = firstTick - 1;
    ring.rounds = lastTick - firstTick + 2;
    this.simulation.touch(this);
  }

  droppedChildren(emitter: number, isPeek?: boolean): number {
    if (!isPeek && this.poolOf(emitter).isCapped) this.simulation.requestCount();
    return this.drops[emitter] ?? 0;
  }

  clear(emitter: number): void {
    const ring = this.ringOf(emitter);
    this.changeRing(this.poolOf(emitter), ring, () => ring.clear());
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
    drops[emitter] = reading.dropped;
    return reading;
  }

  release(): void {
    this.isReleased = true;
    this.counts = [];
    this.simulation.retire(this);
  }

  reset(): void {
    this.emptyRings();
  }

  discard(): void {
    this.isReleased = true;
    this.simulation.unlist(this);
  }

  /** Gives every slot back, and with them the counts of children. */
  emptyRings(): void {
    this.drops = [];
    this.counts = [];
    this.simulation.pools.forEach((pool, i) => {
      const ring = this.rings[i];
      this.changeRing(pool, ring, () => ring.clear());
      pool.arena.release(ring);
      ring.settledUntil = 0;
    });
  }

  retireDead(): void {
    this.simulation.pools.forEach((pool, i) =>
      this.changeRing(pool, this.rings[i], () => this.rings[i].retire(this.time, pool.isFamily)),
    );
  }

  private changeRing(pool: Pool, ring: Ring, change: () => void): void {
    const before = ring.tail - ring.head;
    change();
    pool.used += ring.tail - ring.head - before;
    this.simulation.isStale = true;
  }

  private poolOf(emitter: number): Pool {
    return this.simulation.pools[this.simulation.poolNumbers[emitter]];
  }

  private ringOf(emitter: number): Ring {
    return this.rings[this.simulation.poolNumbers[emitter]];
  }
}
