import { MAX_PARTICLES } from '../../plan/limits.js';
import { particleOf, type Particle } from '../../runtime/reading.js';
import { BirthQueue } from './kernels/birth-queue.js';
import type { EmitterKernels, EmitterLayout } from './kernels/emitter-kernels.js';
import type { Heap } from './memory/heap.js';
import { Jobs, runOnce } from './kernels/jobs.js';
import { BROKEN_COUNT, COLUMN_BYTES, PAGE_LANES } from '../../codegen/memory-layout.js';
import { spriteWordsOf } from './output/sprite-kernels.js';
import { Pages, type Chain } from './memory/pages.js';
import { MIXED_POSES } from './poses.js';
import type { Kernel } from './kernels/machine.js';

/** The particles of one emitter, over all instances. */
export class Pool {
  readonly pages: Pages;
  readonly tracksPoses: boolean;
  private readonly births: BirthQueue;
  private readonly steps: Jobs;
  readonly isParent: boolean;
  /** Room for the reading of one page. */
  private readonly readingAt: number;

  constructor(
    readonly layout: EmitterLayout,
    readonly kernels: EmitterKernels<Kernel>,
    private readonly heap: Heap,
    spanWords: number,
  ) {
    this.pages = new Pages(heap, layout.words, spriteWordsOf(layout.kernels));
    this.tracksPoses = layout.poseWords.length > 0;
    this.isParent = layout.words > layout.plan.words.length;
    this.births = new BirthQueue(heap, kernels.birth, spanWords);
    this.steps = new Jobs(heap);
    this.readingAt = heap.require(layout.readingColumns.stores.length * COLUMN_BYTES);
  }

  addBirths(chain: Chain, span: Float64Array, first: number, count: number): number {
    this.makeRoom(chain, count);
    this.births.useSpan(span);
    return this.request(chain, first, count);
  }

  /** Births under other uniforms than the chain's. The caller sweeps. */
  addPastBirths(chain: Chain, uniforms: number, span: Float64Array, first: number, count: number): number {
    this.births.useSpan(span);
    return this.request(chain, first, count, uniforms);
  }

  /** Births of the chain's steady span. A small instance gets some of the `toCome` too, and so asks less often. */
  addSteadyBirths(chain: Chain, first: number, count: number, toCome: number): number {
    this.makeRoom(chain, count);
    this.births.useAddress(chain.steadySpan);
    const made = this.request(chain, first, count);
    const ahead = Math.min(toCome, PAGE_LANES - chain.tail, chain.sweepAbove + 1 - chain.count);
    if (made < count || ahead < 2 * count) return made;
    this.births.request(chain.uniforms, first + count, chain.last + chain.tail * 4, ahead);
    chain.birthBatch = this.births.batch;
    chain.ahead = ahead;
    return made;
  }

  /** Queues the children with these ordinals of the particle at `parent`. */
  addChildren(chain: Chain, parent: number, first: number, count: number): void {
    this.births.useAddress(parent);
    const made = this.request(chain, first, count);
    chain.born += made;
    chain.dropped += count - made;
  }

  putInOrder(chain: Chain, count: number): void {
    this.settle(chain);
    chain.unscanned = chain.count;
    this.pages.sortLatest(chain, count, this.layout.plan.indexWord);
  }

  sweepIfDue(chain: Chain): void {
    if (chain.count > chain.sweepAbove) this.sweep(chain);
  }

  private makeRoom(chain: Chain, count: number): void {
    const isFull = this.pages.used + count > MAX_PARTICLES;
    // The uniforms' clock is already at the end of the update, and a parent that is dead by then has children to make.
    if ((chain.count > chain.sweepAbove || isFull) && !this.isParent) this.sweep(chain);
  }

  private request(chain: Chain, first: number, count: number, uniforms = chain.uniforms): number {
    const { pages, births } = this;
    const wanted = Math.min(count, MAX_PARTICLES - pages.used);
    let made = 0;
    chain.ahead = 0;
    while (made < wanted) {
      const added = pages.extend(chain, wanted - made);
      if (added === 0) break;
      births.request(uniforms, first + made, chain.last + (chain.tail - added) * 4, added);
      made += added;
    }
    chain.birthBatch = births.batch;
    chain.unscanned = Math.min(chain.unscanned + made, chain.count);
    return made;
  }

  flush(): void {
    this.births.flush();
  }

  /** Has `runSteps` begin `ticks` ticks, from `firstTick` on. */
  queueSteps(chain: Chain, firstTick: number, ticks: number): void {
    if (chain.count === 0) return;
    for (let i = 0; i < ticks; i++) {
      if (this.steps.isFull) this.runSteps();
      this.steps.add(chain, (firstTick + i) | 0);
    }
  }

  /** The same for the first `lanes` of one page. */
  queuePageSteps(
    chain: Chain,
    page: number,
    lanes: number,
    uniforms: number,
    firstTick: number,
    ticks: number,
  ): void {
    for (let i = 0; i < ticks; i++) {
      if (this.steps.isFull) this.runSteps();
      this.steps.addLanes(uniforms, page, lanes, (firstTick + i) | 0, chain.pose !== MIXED_POSES);
    }
  }

  runSteps(): void {
    this.steps.run(this.kernels.step as Kernel);
  }

  /**
   * Removes the dead and keeps the order. Sweeping once about a tenth has been added keeps the cost of the
   * sweeps, and of the dead lanes between them, at a few percent each.
   */
  sweep(chain: Chain): void {
    if (chain.count > 0) this.sweepFrom(chain, chain.first, 0, chain.uniforms);
  }

  /** Leaves alone the lanes that come `before` the page. */
  sweepFrom(chain: Chain, page: number, before: number, uniforms: number): void {
    this.settle(chain);
    const { count, pose } = chain;
    const kept =
      before +
      runOnce(this.kernels.sweep, this.heap, uniforms, page, count - before, 0, 0, pose !== MIXED_POSES);
    chain.nonFinite += this.heap.integers[BROKEN_COUNT];
    chain.sweepAbove = kept + (kept >> 4) + (kept >> 5) + 4;
    this.pages.truncate(chain, kept);
  }

  clear(chain: Chain): void {
    this.sweep(chain);
    this.pages.truncate(chain, 0);
    chain.deathTimes = undefined;
  }

  hasLiving(chain: Chain): boolean {
    if (chain.count === 0) return false;
    this.settle(chain);
    // The youngest are the likeliest to live, so one page nearly always answers.
    if (runOnce(this.kernels.count, this.heap, chain.uniforms, chain.last, chain.tail) > 0) return true;
    this.sweep(chain);
    return chain.count > 0;
  }

  count(chain: Chain): number {
    if (chain.count === 0) return 0;
    this.settle(chain);
    return runOnce(this.kernels.count, this.heap, chain.uniforms, chain.first, chain.count);
  }

  read(chain: Chain): Particle[] {
    this.sweep(chain);
    const columns = this.layout.readingColumns;
    const viewOf = (name: string): [string, ArrayLike<number>] => [
      name,
      columns.view(name, this.heap, this.readingAt, COLUMN_BYTES / 4),
    ];
    const views = Object.fromEntries(
      Object.keys(columns.outputs)
        .filter((name) => name !== 'alive')
        .map(viewOf),
    );
    const particles: Particle[] = [];
    for (
      let page = chain.first, left = chain.count;
      left > 0;
      page = this.pages.next(page), left -= PAGE_LANES
    ) {
      const lanes = Math.min(left, PAGE_LANES);
      const living = runOnce(
        this.kernels.reading,
        this.heap,
        chain.uniforms,
        page,
        lanes,
        this.readingAt,
        COLUMN_BYTES,
      );
      for (let lane = 0; lane < living; lane++)
        particles.push(particleOf(views, (name) => views[name][lane]));
    }
    return particles;
  }

  private settle(chain: Chain): void {
    if (chain.birthBatch === this.births.batch) this.births.flush();
  }
}
