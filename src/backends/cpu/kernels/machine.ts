import type { PlacedTable } from '../../../plan/bound-tables.js';
import type { EffectPlan } from '../../../plan/plan.js';
import type { Resources } from '../../../runtime/backend.js';
import type { Heap } from '../memory/heap.js';

/** Runs over one or more `JOB`s, which lie in a row from the address `jobs` on. */
export type Kernel = (jobs: number, jobCount: number, out: number, stride: number) => number;

/**
 * Does what `IndexOrder.place` does for indices with no groups, and takes `first` and `stride` in bytes. Gives -1 and
 * changes nothing if they lie far apart, or two are the same.
 */
export type Rank = (first: number, count: number, stride: number, next: number) => number;

/** What kernels need of an effect besides their plans. */
export type Surroundings = Pick<EffectPlan, 'data' | 'tables'> & Pick<Resources, 'isSolid' | 'isUrgent'>;

/** What runs kernels: WebAssembly, or the interpreter. */
export interface Machine {
  readonly name: 'wasm' | 'interpreter';
  readonly heap: Heap;
  /** In the order of their plans. */
  readonly kernels: readonly Kernel[];
  /** Where the machine is quicker at it than JavaScript, and has a kernel that scatters. */
  readonly rank?: Rank;
  /** Where the machine has a copy of the table. */
  rewrite?(table: PlacedTable): void;
  /** The same kernels on an empty heap, since a memory cannot shrink. Throws a `RangeError` if none is to be had. */
  renew(): Machine;
}
