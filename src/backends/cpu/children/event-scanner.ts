import { less, or } from '../../../compiler/ir/builder.js';
import { Stage, type Bool, type F32, type Graph } from '../../../compiler/ir/graph.js';
import type { Program } from '../../../compiler/ir/program.js';
import { Columns } from '../output/columns.js';
import type { Heap } from '../memory/heap.js';
import { runOnce } from '../kernels/jobs.js';
import { planKernel, type Kernel, type KernelPlan } from '../../../codegen/kernel.js';
import { ADDRESS_OFFSET, COLUMN_BYTES, columnOffset, PAGE_LANES } from '../../../codegen/memory-layout.js';
import type { Chain } from '../memory/pages.js';

/**
 * Finds the particles for which something new has come up. The program gives counters `passed<i>`; a
 * record has a word of the host's for each, which holds how far it has been dealt with.
 */
export interface ScanLayout {
  readonly columns: Columns;
  readonly kernel: KernelPlan;
  /** The slot of the first of those words. */
  readonly firstSeen: number;
}

export function countersOf(program: Program): number {
  return Object.keys(program.outputs).filter((name) => name.startsWith('passed')).length;
}

export function layOutScan(graph: Graph, program: Program, firstSeen: number): ScanLayout {
  let isNew: Bool = 0;
  for (let i = 0; i < countersOf(program); i++) {
    const seen = graph.input('f32', 'record', firstSeen + i, Stage.particle);
    isNew = or(isNew, less(seen, program.outputs[`passed${i}`].value as F32));
  }
  const address = graph.input('u32', 'record', ADDRESS_OFFSET, Stage.particle);
  const columns = new Columns({ ...program.outputs, address: { type: 'u32', value: address } });
  return { columns, firstSeen, kernel: planKernel('pack', 0, columns.stores, isNew) };
}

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
    const word = (this.get('address') + columnOffset(this.plan.firstSeen + counter)) >> 2;
    const seen = this.heap.floats[word];
    if (passed > seen) this.heap.floats[word] = passed;
    return seen;
  }
}
