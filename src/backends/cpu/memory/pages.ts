import { MAX_PARTICLES } from '../../../plan/limits.js';
import type { MinHeap } from '../../../runtime/min-heap.js';
import type { Heap } from './heap.js';
import { columnOffset, PAGE_LANES } from '../../../codegen/memory-layout.js';

/** The particles of one emitter of one instance, oldest first, with the dead that are not yet swept out. */
export class Chain {
  uniforms = 0;
  /** Where its steady births' span stays from frame to frame, and the revision of the uniforms that it was written for. */
  steadySpan = 0;
  steadyRevision = -1;
  first = 0;
  last = 0;
  count = 0;
  /** Lanes of the last page, after the counted ones, that already hold the steady span's next births. */
  ahead = 0;
  /** The count past which enough may be dead for a sweep to pay. */
  sweepAbove = 0;
  /** The batch of the birth queue that last wrote to this chain. */
  birthBatch = -1;
  /** The number of the pose that all its particles were born with, or `MIXED_POSES`. */
  pose = -1;
  /** In a family: the clock of its last round, and at most how many of the last lanes are newer than that. */
  roundTick = 0.5;
  roundOffset = 0.5;
  unscanned = 0;
  /** How many lived when its sprites were last written, and the storage's `syncs` then: -1 after a birth. */
  living = 0;
  livingAt = -1;
  nonFinite = 0;
  /** For a child emitter: its counts, and with `maxParticles` when each birth stops counting against it. */
  born = 0;
  dropped = 0;
  deathTimes: MinHeap | undefined;

  /** Lanes in use in the last page. */
  get tail(): number {
    return ((this.count - 1) % PAGE_LANES) + 1;
  }
}

/** The pages of one emitter. They pass between its instances, and go back only with the whole heap. */
export class Pages {
  /** Lanes in all pages, whether in use or not. */
  lanes = 0;
  /** Lanes in use. */
  used = 0;
  private free = 0;
  private freeCount = 0;
  private readonly bytes: number;

  constructor(
    private readonly heap: Heap,
    private readonly words: number,
    private readonly spriteColumns: number,
  ) {
    this.bytes = columnOffset(words);
  }

  /** The memory of all pages, and of the sprite columns that they need. */
  get heldBytes(): number {
    return this.lanes * this.laneBytes;
  }

  /** The part of that which no chain uses. */
  get idleBytes(): number {
    return this.freeCount * PAGE_LANES * this.laneBytes;
  }

  private get laneBytes(): number {
    return this.bytes / PAGE_LANES + this.spriteColumns * 4;
  }

  /** Copies a chain's pages from another heap. This one must have room for them. */
  adopt(chain: Chain, from: Int32Array): void {
    const { count } = chain;
    chain.count = 0;
    for (let page = chain.first >> 2; chain.count < count; page = from[page] >> 2) {
      if (!this.extend(chain, Math.min(count - chain.count, PAGE_LANES))) return;
      this.heap.integers.set(from.subarray(page, page + this.bytes / 4), chain.last >> 2);
      // Kernels read ahead along this link, even from the last page.
      this.heap.integers[chain.last >> 2] = 0;
    }
    chain.birthBatch = -1;
  }

  next(page: number): number {
    return this.heap.integers[page >> 2];
  }

  /** Adds up to `wanted` lanes within one page, and says how many: 0 if memory has run out. */
  extend(chain: Chain, wanted: number): number {
    const taken = chain.count % PAGE_LANES;
    if (taken === 0) {
      const page = this.take(wanted);
      if (!page) return 0;
      if (chain.count) this.heap.integers[chain.last >> 2] = page;
      else chain.first = page;
      chain.last = page;
    }
    const added = Math.min(wanted, PAGE_LANES - taken);
    chain.count += added;
    chain.livingAt = -1;
    this.used += added;
    return added;
  }

  /** Counts in `count` births that were made ahead, if there are that many. */
  takeAhead(chain: Chain, count: number): boolean {
    if (count > chain.ahead || this.used + count > MAX_PARTICLES) return false;
    chain.ahead -= count;
    chain.count += count;
    chain.livingAt = -1;
    this.used += count;
    return true;
  }

  /** Keeps the first `count` lanes. */
  truncate(chain: Chain, count: number): void {
    const pagesKept = Math.ceil(count / PAGE_LANES);
    const pagesFreed = Math.ceil(chain.count / PAGE_LANES) - pagesKept;
    if (pagesFreed > 0) {
      this.freeCount += pagesFreed;
      const end = chain.last;
      let page = chain.first;
      for (let i = 0; i < pagesKept; i++, page = this.next(page)) chain.last = page;
      this.heap.integers[end >> 2] = this.free;
      this.free = page;
    }
    this.used -= chain.count - count;
    chain.count = count;
    chain.ahead = 0;
  }

  /** Sorts the last `count` lanes by a word that wraps at 32 bits. */
  sortLatest(chain: Chain, count: number, keyWord: number): void {
    const memory = this.heap.integers;
    const lanes: number[] = [];
    for (
      let page = chain.first, first = 0;
      first < chain.count;
      page = this.next(page), first += PAGE_LANES
    ) {
      const end = Math.min(PAGE_LANES, chain.count - first);
      for (let lane = Math.max(0, chain.count - count - first); lane < end; lane++)
        lanes.push(page / 4 + lane);
    }
    const keys = columnOffset(keyWord) / 4;
    const sorted = lanes.slice().sort((a, b) => (memory[keys + a] - memory[keys + b]) | 0);
    const values = new Int32Array(lanes.length);
    for (let word = 0; word < this.words; word++) {
      const column = columnOffset(word) / 4;
      for (let i = 0; i < lanes.length; i++) values[i] = memory[column + sorted[i]];
      for (let i = 0; i < lanes.length; i++) memory[column + lanes[i]] = values[i];
    }
  }

  /** `wanted` lanes are about to be added. */
  private take(wanted: number): number {
    const page = this.free;
    if (page) {
      this.free = this.next(page);
      this.freeCount--;
      return page;
    }
    this.heap.reserve(this.heap.taken + Math.ceil(wanted / PAGE_LANES) * PAGE_LANES * this.laneBytes);
    const fresh = this.heap.allocate(this.bytes, this.spriteColumns * PAGE_LANES * 4);
    if (fresh) this.lanes += PAGE_LANES;
    return fresh;
  }
}
