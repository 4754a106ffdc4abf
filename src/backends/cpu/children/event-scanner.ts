import { Columns } from '../output/columns.js';
import type { Heap } from '../memory/heap.js';
import { runOnce } from '../kernels/jobs.js';
import { planKernel, type KernelPlan } from '../../../codegen/kernel.js';
import { ADDRESS_OFFSET, COLUMN_BYTES, columnOffset, PAGE_LANES } from '../../../codegen/memory-layout.js';
import type { Chain } from '../memory/pages.js';
import type { ScanPlan } from '../../../plan/plan.js';
import { inputOf } from '../../../plan/program.js';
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

export class EventScanner {
  /** Room for the outputs of one page. */
  private readonly address: number;
  private lane = 0;

  constructor(
    private readonly plan: ScanLayout,
    private readonly kernel: Kernel,
    private readonly heap: Heap,
  ) {
    this.address = heap.require(plan.columns.stores.length * COLUMN_BYTES);
  }

  scan(chain: Chain, visitor: ScanVisitor): void {
    for (
      let page = chain.first, left = chain.count;
      left > 0;
      page = this.heap.integers[page >> 2], left -= PAGE_LANES
    ) {
      const found = runOnce(
        this.kernel,
        this.heap,
        chain.uniforms,
        page,
        Math.min(left, PAGE_LANES),
        this.address,
        COLUMN_BYTES,
      );
      for (this.lane = 0; this.lane < found; this.lane++) visitor.notice(this);
    }
  }

  /** One output for the present particle. `address` is that of its lane. */
  get(name: string): number {
    return this.plan.columns.read(name, this.heap, this.address + this.lane * 4, COLUMN_BYTES);
  }

  /** The present particle's index, of one word or two. */
  get index(): number {
    return (
      this.get('index') + ('indexHigh' in this.plan.columns.outputs ? this.get('indexHigh') * 2 ** 32 : 0)
    );
  }

  /** Notes that a counter has been dealt with up to `passed`, and gives how far it had been before. */
  advance(counter: number, passed: number): number {
    const word = (this.get('address') + columnOffset(this.plan.firstCounter + counter)) >> 2;
    const seen = this.heap.floats[word];
    if (passed > seen) this.heap.floats[word] = passed;
    return seen;
  }
}
