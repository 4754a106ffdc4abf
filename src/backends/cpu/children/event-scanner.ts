import { Columns } from '../output/columns.js';
import type { Heap } from '../memory/heap.js';
import { Jobs } from '../kernels/jobs.js';
import { planKernel, type KernelPlan } from '../../../codegen/kernel.js';
import {
  ADDRESS_OFFSET,
  columnOffset,
  GROUP_BYTES,
  JOB,
  PAGE_LANES,
} from '../../../codegen/memory-layout.js';
import type { Chain } from '../memory/pages.js';
import type { ScanPlan } from '../../../plan/plan.js';
import { UNIFORMS } from '../../../plan/layout.js';
import { inputOf, isConstant, reachable } from '../../../plan/program.js';
import type { Kernel } from '../kernels/machine.js';

/** A scan as a kernel: it packs the outputs of the particles for which something new has come up. */
export interface ScanLayout {
  readonly columns: Columns;
  readonly kernel: KernelPlan;
  readonly firstCounter: number;
}

export function layOutScan({ program: { instructions, outputs }, firstCounter }: ScanPlan): ScanLayout {
  // The host writes to this address, so it never comes from the plan.
  const address = inputOf(instructions.length, 'u32', 'record', ADDRESS_OFFSET);
  const columns = new Columns({ ...outputs, address: { type: 'u32', value: address } });
  return { columns, firstCounter, kernel: planKernel('pack', 0, columns.stores, outputs.isNew.value) };
}

/** Seconds into a tick, as a program gave them. The host's loops end only if its times are sound. */
export const withinTick = (offset: number): number => (Math.abs(offset) < 1 ? offset : 0);

export interface ScanVisitor {
  /** Deals with the particle that `scanner` is at. */
  notice(scanner: EventScanner): void;
}

/** Where a scan leaves an output: at `place` words from its first column, or nowhere if it is a constant. */
export interface ScanOutput {
  readonly place: number;
  readonly isFloat: boolean;
  readonly constant: number;
}

/** The lanes of one call: enough to hide its cost, and few enough for what it finds to stay in the cache. */
const LANES = 16 * PAGE_LANES;
const STRIDE = LANES * 4 + GROUP_BYTES;

export class EventScanner {
  /** What was queued with the present particle's chain. */
  target!: Chain;
  /** Scanning a particle again at the same time finds nothing, whatever else has changed. */
  readonly readsOnlyClock: boolean;
  /** Room for the outputs of one call. */
  private readonly room: number;
  private readonly jobs: Jobs;
  private readonly targets: (Chain | undefined)[] = [];
  private readonly addressPlace: number;
  private queuedLanes = 0;
  /** The present particle's word in the first column. */
  private word = 0;

  constructor(
    private readonly plan: ScanLayout,
    private readonly kernel: Kernel,
    private readonly heap: Heap,
  ) {
    this.room = heap.require(plan.columns.stores.length * STRIDE);
    this.jobs = new Jobs(heap);
    this.addressPlace = this.outputOf('address').place;
    this.readsOnlyClock = reachable([plan.kernel.alive]).every(
      ({ input }) =>
        input?.source !== 'uniforms' || input.offset === UNIFORMS.tick || input.offset === UNIFORMS.offset,
    );
  }

  scan(chain: Chain, visitor: ScanVisitor): void {
    this.queue(chain, chain.count, chain, visitor);
    this.flush(visitor);
  }

  /** Has the pages with the last `lanes` of a chain visited, now or by the next `flush`. */
  queue(chain: Chain, lanes: number, target: Chain, visitor: ScanVisitor): void {
    if (lanes === 0 || chain.count === 0) return;
    if (lanes <= chain.tail) return this.addJob(chain.uniforms, chain.last, chain.tail, target, visitor);
    let page = chain.first;
    let left = chain.count;
    // The kernel walks the last pages itself, and so has less to wait for.
    for (
      ;
      left > LANES || left - PAGE_LANES >= lanes;
      page = this.heap.integers[page >> 2], left -= PAGE_LANES
    )
      if (left - PAGE_LANES < lanes) this.addJob(chain.uniforms, page, PAGE_LANES, target, visitor);
    this.addJob(chain.uniforms, page, left, target, visitor);
  }

  private addJob(uniforms: number, page: number, count: number, target: Chain, visitor: ScanVisitor): void {
    if (this.jobs.isFull || this.queuedLanes + count > LANES) this.flush(visitor);
    this.targets[this.jobs.length] = target;
    this.jobs.addLanes(uniforms, page, count, 0, false);
    this.queuedLanes += count;
  }

  flush(visitor: ScanVisitor): void {
    const { jobs, targets } = this;
    const { length } = jobs;
    jobs.run(this.kernel, this.room, STRIDE);
    this.queuedLanes = 0;
    this.word = this.room >> 2;
    for (let job = 0; job < length; job++) {
      this.target = targets[job] as Chain;
      targets[job] = undefined;
      for (let left = jobs.read(job, JOB.kept); left > 0; left--, this.word++) visitor.notice(this);
    }
  }

  /** For a visitor that reads an output too often to look it up by name. */
  outputOf(name: string): ScanOutput {
    const { type, value } = this.plan.columns.outputs[name];
    return {
      place: isConstant(value) ? -1 : (this.plan.columns.indexOf(value) * STRIDE) / 4,
      isFloat: type === 'f32',
      constant: isConstant(value) ? value : 0,
    };
  }

  read({ place, isFloat, constant }: ScanOutput): number {
    if (place < 0) return constant;
    return isFloat ? this.heap.floats[this.word + place] : this.heap.integers[this.word + place] >>> 0;
  }

  /** One output for the present particle. */
  get(name: string): number {
    return this.plan.columns.read(name, this.heap, this.word * 4, STRIDE);
  }

  /** That of the present particle's lane. */
  get address(): number {
    return this.heap.integers[this.word + this.addressPlace];
  }

  /** The present particle's index, of one word or two. */
  get index(): number {
    return (
      this.get('index') + ('indexHigh' in this.plan.columns.outputs ? this.get('indexHigh') * 2 ** 32 : 0)
    );
  }

  /** Notes that a counter has been dealt with up to `passed`, and gives how far it had been before. */
  advance(counter: number, passed: number): number {
    const word = (this.address + columnOffset(this.plan.firstCounter + counter)) >> 2;
    const seen = this.heap.floats[word];
    if (passed > seen) this.heap.floats[word] = passed;
    return seen;
  }
}
