import { UNIFORMS } from '../../plan/layout.js';
import { TICK } from '../../math/time.js';
import type { EventSink, InstanceUniforms, InstanceStorage, StorageReading } from '../../runtime/backend.js';
import type { PathSegment } from '../../runtime/cells.js';
import type { Pool } from './pool.js';
import { RETIREMENT_GRAIN, Ring } from './ring.js';
import type { GpuSimulation } from './simulation.js';

/** One instance on a GPU. What falls back to the CPU is passed on to a slot there. */
export class GpuInstanceStorage implements InstanceStorage {
  /** In the order of the simulation's pools. */
  readonly rings: readonly Ring[];
  /** For each emitter, the last census. Replaced when the particles go, so that one under way is lost. */
  counts: number[] = [];
  isListed = false;
  isReleased = true;

  constructor(
    private readonly simulation: GpuSimulation,
    readonly instance: InstanceUniforms,
    /** Its place in the drawing order. */
    readonly serial: number,
    readonly fallback: InstanceStorage | undefined,
  ) {
    this.rings = simulation.pools.map(() => new Ring());
  }

  get time(): number {
    return this.instance.uniforms[UNIFORMS.tick] * TICK + this.instance.uniforms[UNIFORMS.offset];
  }

  sync(): void {
    this.isReleased = false;
    this.simulation.touch(this);
    this.fallback?.sync();
  }

  forecast(emitter: number, population: (window: number) => number, afterlife: number): void {
    const ring = this.ringOf(emitter);
    if (!ring) return;
    ring.afterlife = afterlife;
    ring.forecast = population(afterlife + 2 * RETIREMENT_GRAIN + 3 * TICK);
  }

  addBirths(emitter: number, span: Float64Array, first: number, count: number, lastDeath: number): number {
    const [pool, ring] = [this.poolOf(emitter), this.ringOf(emitter)];
    if (!pool || !ring)
      return (this.fallback as InstanceStorage).addBirths(emitter, span, first, count, lastDeath);
    this.changeRing(pool, ring, () => ring.retire(this.time, pool.isFamily));
    const made = Math.min(count, pool.arena.limit - pool.used);
    if (made > 0) this.changeRing(pool, ring, () => ring.add(span, first, made, lastDeath));
    return made;
  }

  putInOrder(emitter: number, count: number): void {
    const ring = this.ringOf(emitter);
    if (ring) ring.sortQueued();
    else this.fallback?.putInOrder(emitter, count);
  }

  step(emitter: number, firstTick: number, lastTick: number): void {
    const ring = this.ringOf(emitter);
    if (!ring) return this.fallback?.step(emitter, firstTick, lastTick);
    ring.firstRound = firstTick - 1;
    ring.rounds = lastTick - firstTick + 2;
    this.simulation.touch(this);
  }

  listenToPaths(emitter: number, listener: (segment: PathSegment) => void): void {
    this.fallback?.listenToPaths?.(emitter, listener);
  }

  listenToEvents(emitter: number, sink: EventSink): void {
    this.fallback?.listenToEvents(emitter, sink);
  }

  droppedChildren(emitter: number): number {
    return this.poolOf(emitter) ? 0 : (this.fallback as InstanceStorage).droppedChildren(emitter);
  }

  clear(emitter: number): void {
    const [pool, ring] = [this.poolOf(emitter), this.ringOf(emitter)];
    if (pool && ring) this.changeRing(pool, ring, () => ring.clear());
    else this.fallback?.clear(emitter);
  }

  hasLiving(emitter: number): boolean | undefined {
    return this.poolOf(emitter) ? undefined : this.fallback?.hasLiving(emitter);
  }

  count(emitter: number): number {
    if (!this.poolOf(emitter)) return (this.fallback as InstanceStorage).count(emitter);
    this.simulation.requestCount();
    return this.counts[emitter] ?? 0;
  }

  read(emitter: number): Promise<StorageReading> {
    const [pool, ring] = [this.poolOf(emitter), this.ringOf(emitter)];
    return pool && ring
      ? this.simulation.read(pool, emitter, ring)
      : (this.fallback as InstanceStorage).read(emitter);
  }

  release(): void {
    this.isReleased = true;
    this.counts = [];
    this.simulation.retire(this);
    this.fallback?.release();
  }

  reset(): void {
    this.emptyRings();
    this.fallback?.reset();
  }

  discard(): void {
    this.isReleased = true;
    this.simulation.unlist(this);
    this.fallback?.release();
  }

  /** Gives every slot back, and with them the counts of children. */
  emptyRings(): void {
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

  private poolOf(emitter: number): Pool | undefined {
    return this.simulation.pools[this.simulation.poolNumbers[emitter]];
  }

  private ringOf(emitter: number): Ring | undefined {
    return this.rings[this.simulation.poolNumbers[emitter]];
  }
}
