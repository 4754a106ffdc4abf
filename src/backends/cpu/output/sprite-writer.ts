import type { SpriteBatch, BatchDrawing } from '../../../render/batches.js';
import type { Heap } from '../memory/heap.js';
import { IndexOrder } from './index-order.js';
import { JOB_CAPACITY, Jobs, runOnce } from '../kernels/jobs.js';
import { JOB } from '../../../codegen/memory-layout.js';
import type { Chain } from '../memory/pages.js';
import type { Pool } from '../pool.js';
import type { CpuInstanceStorage } from '../instance-storage.js';
import { joinByLinks, measureStrips } from './joins.js';
import { batchOf } from './sprite-batch.js';
import type { Kernel } from '../kernels/machine.js';
import type { DrawPlan } from '../../../plan/draw.js';

/** A packing store always writes a whole group, so each column needs one to spare. */
const SPARE_LANES = 4;

/** Writes in order and reads from several places, which a processor prefetches; the other way round it cannot. */
function transpose(from: Int32Array, to: Int32Array, at: number, trails: number, points: number): void {
  for (let trail = 0; trail < trails; trail++) {
    const end = (at + points) | 0;
    let source = trail;
    // Four at a time, since the loop's own upkeep costs as much as a move.
    for (; at + 4 <= end; at = (at + 4) | 0, source = (source + 4 * trails) | 0) {
      to[at] = from[source];
      to[(at + 1) | 0] = from[(source + trails) | 0];
      to[(at + 2) | 0] = from[(source + 2 * trails) | 0];
      to[(at + 3) | 0] = from[(source + 3 * trails) | 0];
    }
    for (; at < end; source += trails) to[at++] = from[source];
  }
}

/** Births prompt the usual sweeps, but a burst dies away with none. */
function isSparse(living: number, lanes: number): boolean {
  return living < lanes - (lanes >> 2) - 4;
}

/** Writes the sprites of one visible emitter into columns above the heap's blocks. */
export class SpriteWriter {
  private batch: SpriteBatch | undefined;
  private readonly order: IndexOrder | undefined;
  /** The outputs that `order` sorts by before the index, and where they begin. */
  private readonly groups: readonly string[];
  private readonly groupWords: number[] = [];
  private readonly jobs: Jobs;
  /** For each job, its instance's place in the list. */
  private readonly places = new Int32Array(JOB_CAPACITY);
  private count = 0;
  private address = 0;
  private lanes = 0;
  /** The heap's view when the batch was made. It changes when the memory grows. */
  private memory: Float32Array | undefined;
  private joins: Uint8Array | undefined;
  /** One column of a trail's points, while it is put in order. */
  private spare = new Int32Array();

  constructor(
    private readonly pool: Pool,
    private readonly heap: Heap,
    private readonly draw: DrawPlan,
    private readonly drawing: BatchDrawing,
  ) {
    this.order = pool.layout.plan.subEmitter && new IndexOrder();
    this.groups = ['group', 'groupHigh'].filter((name) => name in pool.layout.spriteColumns.outputs);
    this.jobs = new Jobs(heap);
    heap.require(0, this.bytesFor(SPARE_LANES));
  }

  /** Starts a batch at `address`, and gives the address after it. */
  begin(address: number): number {
    const lanes = this.pool.pages.lanes * this.draw.points + SPARE_LANES;
    if (address !== this.address || lanes !== this.lanes || this.memory !== this.heap.floats)
      this.batch = undefined;
    if (this.draw.programs.primitive === 'strip' && !(this.joins && this.joins.length >= lanes))
      this.joins = new Uint8Array(lanes * 1.25);
    this.address = address;
    this.lanes = lanes;
    this.memory = this.heap.floats;
    this.count = 0;
    return address + this.bytesFor(lanes);
  }

  /** Undefined if nothing is alive. */
  write(storages: readonly CpuInstanceStorage[], emitter: number): SpriteBatch | undefined {
    const { jobs, places } = this;
    for (let place = 0; place < storages.length; place++) {
      const chain = storages[place].chains[emitter];
      if (chain.count === 0) continue;
      if (this.order || this.joins) this.arrange(chain);
      else {
        places[jobs.length] = place;
        jobs.add(chain, 0);
        if (jobs.isFull) this.runJobs(storages, emitter);
      }
    }
    this.runJobs(storages, emitter);
    if (this.count === 0) return undefined;
    this.batch ??= batchOf(
      this.pool.layout.plan.name,
      this.draw,
      this.drawing,
      this.findColumn.bind(this),
      this.joins,
    );
    this.batch.count = this.count;
    const distances = this.batch.attributes?.distance;
    if (distances && this.joins) measureStrips(this.batch, this.joins, distances, this.draw.points > 1);
    return this.batch;
  }

  private runJobs(storages: readonly CpuInstanceStorage[], emitter: number): void {
    const { jobs, places } = this;
    const { length } = jobs;
    this.count += jobs.run(this.pool.kernels.sprite as Kernel, this.address + this.count * 4, this.lanes * 4);
    for (let job = 0; job < length; job++) {
      if (isSparse(jobs.read(job, JOB.kept), jobs.read(job, JOB.count)))
        this.pool.sweep(storages[places[job]].chains[emitter]);
    }
  }

  /** Strips and children have to be put in order, an instance at a time. */
  private arrange(chain: Chain): void {
    const sprite = this.pool.kernels.sprite as Kernel;
    const { points } = this.draw;
    let living = 0;
    for (let point = 0; point < points; point++) {
      const out = this.address + (this.count + point * living) * 4;
      living = runOnce(
        sprite,
        this.heap,
        chain.uniforms,
        chain.first,
        chain.count,
        out,
        this.lanes * 4,
        point,
      );
    }
    const written = living * points;
    if (points > 1) this.gatherTrails(living);
    if (this.order && living > 1) this.sortByIndex(this.order, written);
    if (this.joins) this.join(this.joins, written);
    this.count += written;
    if (isSparse(living, chain.count)) this.pool.sweep(chain);
  }

  private findColumn(name: string): Float32Array | undefined {
    if (!(name in this.pool.layout.spriteColumns.outputs)) return undefined;
    return this.pool.layout.spriteColumns.view(name, this.heap, this.address, this.lanes) as Float32Array;
  }

  /** The first word that this instance has written to a column. */
  private wordOf(name?: string): number {
    const columns = this.pool.layout.spriteColumns;
    return (
      (this.address >> 2) +
      this.count +
      (name ? columns.indexOf(columns.outputs[name].value) * this.lanes : 0)
    );
  }

  /** The kernel writes one point of every trail at a time. A renderer wants each trail's points together. */
  private gatherTrails(trails: number): void {
    const { points } = this.draw;
    const memory = this.heap.integers;
    const total = trails * points;
    if (this.spare.length < total) this.spare = new Int32Array(total * 2);
    const { spare } = this;
    const columns = this.pool.layout.spriteColumns.stores.length;
    for (let column = 0, at = this.wordOf(); column < columns; column++, at += this.lanes) {
      spare.set(memory.subarray(at, at + total));
      transpose(spare, memory, at, trails, points);
    }
  }

  private sortByIndex(order: IndexOrder, count: number): void {
    for (let i = 0; i < this.groups.length; i++) this.groupWords[i] = this.wordOf(this.groups[i]);
    order.sort(
      this.heap.integers,
      this.wordOf(),
      count,
      this.pool.layout.spriteColumns.stores.length,
      this.lanes,
      this.wordOf('index'),
      this.groupWords,
    );
  }

  private join(joins: Uint8Array, count: number): void {
    const { points } = this.draw;
    const at = this.count;
    if (points === 1) return joinByLinks(joins, at, count, this.heap.integers, this.wordOf('link'));
    joins.fill(1, at, at + count);
    for (let last = points - 1; last < count; last += points) joins[at + last] = 0;
  }

  private bytesFor(lanes: number): number {
    return this.pool.layout.spriteColumns.stores.length * lanes * 4;
  }
}
