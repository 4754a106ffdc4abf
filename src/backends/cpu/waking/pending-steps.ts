import { PAGE_LANES } from '../../../codegen/memory-layout.js';
import { Chain } from '../memory/pages.js';
import type { Pool } from '../pool.js';

const NO_CHAIN = new Chain();
/** New lanes that are worth a sweep. Those of a stepped emitter should still be in the cache for their steps. */
const [STEPPED_LANES, OTHER_LANES] = [48, 1024];

/** The births and steps of one root emitter that a replay has asked for, and that wait to be run together. */
export class PendingSteps {
  /** The address of uniforms at whose clock the dead are of no use to anyone, or 0 if all are. */
  uselessBy = 0;
  /** Of the steps that wait. */
  lastTick = -Infinity;
  private chain = NO_CHAIN;
  /** For each run of ticks: the first, their number and the address of their uniforms. */
  private readonly runs: number[] = [];
  private length = 0;
  /** The lanes that have been swept, and the last page of those. */
  private swept = 0;
  private sweptPage = 0;

  constructor(private readonly pool: Pool) {}

  get isDue(): boolean {
    return this.chain.count - this.swept >= (this.length ? STEPPED_LANES : OTHER_LANES);
  }

  open(chain = NO_CHAIN): void {
    this.chain = chain;
    this.uselessBy = this.length = this.swept = 0;
    this.lastTick = -Infinity;
  }

  add(uniforms: number, firstTick: number, lastTick: number): void {
    const { runs } = this;
    runs[this.length++] = firstTick | 0;
    runs[this.length++] = lastTick - firstTick + 1;
    runs[this.length++] = uniforms;
    this.lastTick = lastTick;
  }

  /** Makes the births, takes out those that will not live to matter, and steps the rest. */
  run(isOutOfRoom = false): void {
    const { pool, chain, runs, length } = this;
    pool.flush();
    if (this.uselessBy && chain.count > this.swept && (length || isOutOfRoom || this.isDue)) this.sweep();
    // A page goes through all its ticks while it is in the cache.
    for (let page = chain.first, left = length && chain.count; left > 0; left -= PAGE_LANES) {
      for (let i = 0; i < length; i += 3)
        pool.queuePageSteps(chain, page, Math.min(left, PAGE_LANES), runs[i + 2], runs[i], runs[i + 1]);
      page = pool.pages.next(page);
    }
    if (length) pool.runSteps();
    this.length = 0;
    this.lastTick = -Infinity;
  }

  private sweep(): void {
    const { pool, chain, swept } = this;
    const before = swept && Math.floor((swept - 1) / PAGE_LANES) * PAGE_LANES;
    pool.sweepFrom(chain, swept ? this.sweptPage : chain.first, before, this.uselessBy);
    this.swept = chain.count;
    this.sweptPage = chain.last;
  }
}
