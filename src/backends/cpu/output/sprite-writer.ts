import type { SpriteBatch, BatchDrawing } from '../../../render/batches.js';
import type { Heap } from '../memory/heap.js';
import { AnchoredBatch } from './anchored-batch.js';
import { IndexOrder } from './index-order.js';
import { JOB_CAPACITY, Jobs } from '../kernels/jobs.js';
import { JOB } from '../../../codegen/memory-layout.js';
import type { Pool } from '../pool.js';
import type { CpuInstanceStorage } from '../instance-storage.js';
import { joinByLinks, joinTrails, measureStrips } from './joins.js';
import { batchOf } from './sprite-batch.js';
import { spriteWordsOf } from './sprite-kernels.js';
import type { Kernel, Rank } from '../kernels/machine.js';
import type { DrawPlan } from '../../../plan/draw.js';

/** A packing store always writes a whole group, so each column needs one to spare. */
const SPARE_LANES = 4;

/** Births prompt the usual sweeps, but a burst dies away with none. */
function isSparse(living: number, lanes: number): boolean {
  return living === 0 || living < lanes - (lanes >> 2) - 4;
}

/**
 * Writes the sprites of one visible emitter into columns above the heap's blocks. Where they are scattered, the columns
 * of the sort keys follow.
 */
export class SpriteWriter {
  private batch: SpriteBatch | undefined;
  private readonly order: IndexOrder | undefined;
  private readonly anchored = new AnchoredBatch();
  private readonly columns: number;
  private readonly keyColumns: number;
  private readonly jobs: Jobs;
  /** The places in the list of the instances that have any lanes. */
  private instances = new Int32Array();
  /** For each job, how many of its particles live. */
  private readonly living = new Int32Array(JOB_CAPACITY);
  /** Particles written so far. */
  private count = 0;
  private address = 0;
  private lanes = 0;
  private keyLanes = 0;
  /** The heap's view when the batch was made. It changes when the memory grows. */
  private memory: Float32Array | undefined;
  private joins: Uint8Array | undefined;

  constructor(
    private readonly pool: Pool,
    private readonly heap: Heap,
    rank: Rank | undefined,
    private readonly draw: DrawPlan,
    private readonly drawing: BatchDrawing,
  ) {
    const { spriteColumns, kernels } = pool.layout;
    this.columns = spriteColumns.stores.length;
    this.keyColumns = kernels.sortKeys?.stores.length ?? 0;
    this.order = kernels.sortKeys && new IndexOrder(this.keyColumns - 1, rank);
    this.jobs = new Jobs(heap);
    heap.require(0, spriteWordsOf(kernels) * SPARE_LANES * 4);
  }

  /** Starts a batch at `address`, and gives the address after it. */
  begin(address: number): number {
    const keyLanes = this.pool.pages.lanes + SPARE_LANES;
    const lanes = keyLanes * this.draw.points;
    if (address !== this.address || lanes !== this.lanes || this.memory !== this.heap.floats)
      this.batch = undefined;
    if (this.draw.programs.primitive === 'strip' && !(this.joins && this.joins.length >= lanes))
      this.joins = new Uint8Array(lanes * 1.25);
    this.address = address;
    this.lanes = lanes;
    this.keyLanes = keyLanes;
    this.memory = this.heap.floats;
    this.count = 0;
    return address + (this.columns * lanes + this.keyColumns * keyLanes) * 4;
  }

  /** Undefined if nothing is alive. */
  write(storages: readonly CpuInstanceStorage[], emitter: number): SpriteBatch | undefined {
    const { joins } = this;
    const { points } = this.draw;
    const found = this.findInstances(storages, emitter);
    for (let first = 0; first < found; first += JOB_CAPACITY)
      this.runJobs(storages, emitter, first, Math.min(JOB_CAPACITY, found - first));
    if (this.count === 0) return undefined;
    this.batch ??= batchOf(
      this.pool.layout.plan.name,
      this.draw,
      this.drawing,
      this.findColumn.bind(this),
      joins,
    );
    this.batch.count = this.count * points;
    if (joins && points > 1) joinTrails(joins, this.count, points);
    const distances = this.batch.attributes?.distance;
    if (distances && joins) measureStrips(this.batch, joins, distances, points > 1);
    return this.anchored.finish(this.heap.floats, this.batch);
  }

  /** The chains are seldom in the cache. In a short loop with no branch, a processor fetches many at once. */
  private findInstances(storages: readonly CpuInstanceStorage[], emitter: number): number {
    if (this.instances.length < storages.length) this.instances = new Int32Array(2 * storages.length);
    const { instances } = this;
    let found = 0;
    for (let i = 0; i < storages.length; i++) {
      instances[found] = i;
      found += (0 - storages[i].chains[emitter].count) >>> 31;
    }
    return found;
  }

  private runJobs(
    storages: readonly CpuInstanceStorage[],
    emitter: number,
    first: number,
    length: number,
  ): void {
    const { jobs, instances, living, joins } = this;
    const { points } = this.draw;
    for (let job = 0; job < length; job++) jobs.add(storages[instances[first + job]].chains[emitter], 0);
    if (this.order) this.scatter(this.order);
    else this.pack();
    for (let job = 0; job < length; job++) {
      if (joins && points === 1)
        joinByLinks(joins, this.count, living[job], this.heap.integers, this.firstLink() + this.count);
      const storage = storages[instances[first + job]];
      const chain = storage.chains[emitter];
      chain.living = living[job];
      chain.livingAt = storage.syncs;
      this.anchored.note(
        this.heap.floats,
        chain.uniforms,
        this.count * points,
        (this.count += living[job]) * points,
      );
      if (isSparse(living[job], jobs.read(job, JOB.count))) this.pool.sweep(chain);
    }
  }

  private pack(): void {
    const { jobs, living } = this;
    const { length } = jobs;
    jobs.run(this.pool.kernels.sprite as Kernel, this.address + this.count * 4, this.lanes * 4);
    for (let job = 0; job < length; job++) living[job] = jobs.read(job, JOB.kept);
  }

  /** Finds each particle's place first, so that its sprites are written only once. The dead go to the spare lanes. */
  private scatter(order: IndexOrder): void {
    const { jobs, living, address, lanes, keyLanes } = this;
    const { length } = jobs;
    const { sprite, sortKeys } = this.pool.kernels;
    const memory = this.heap.integers;
    let at = (address >> 2) + this.columns * lanes;
    jobs.run(sortKeys as Kernel, at * 4, keyLanes * 4);
    for (let job = 0, next = this.count; job < length; job++) {
      const count = jobs.read(job, JOB.count);
      next += living[job] = order.place(memory, at, count, keyLanes, next);
      at += count;
    }
    for (let lane = 0; lane < SPARE_LANES; lane++) memory[at + lane] = keyLanes - 1;
    jobs.length = length;
    jobs.run(sprite as Kernel, address, lanes * 4);
  }

  private findColumn(name: string): Float32Array | undefined {
    if (!(name in this.pool.layout.spriteColumns.outputs)) return undefined;
    return this.pool.layout.spriteColumns.view(name, this.heap, this.address, this.lanes) as Float32Array;
  }

  /** The word where the column of links begins. */
  private firstLink(): number {
    const columns = this.pool.layout.spriteColumns;
    return (this.address >> 2) + columns.indexOf(columns.outputs.link.value) * this.lanes;
  }
}
