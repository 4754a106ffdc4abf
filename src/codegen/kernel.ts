import type { EffectPlan } from '../plan/plan.js';
import type { Node, Scalar } from '../compiler/ir/graph.js';
import { reachable, type Output } from '../compiler/ir/program.js';
import type { Heap } from '../backends/cpu/memory/heap.js';

/** A program, and the loop that goes around it. */
export interface KernelPlan {
  /**
   * - `birth`: for each request from a job's `first` on, writes `stores` to its target.
   * - `step`: writes `stores` over the first columns, where `alive` holds.
   * - `pack`: writes `stores` of the living to columns `stride` apart, from `out` on. Gives their number.
   * - `sweep`: moves the living to the front of the chain, in order. Gives their number.
   */
  readonly kind: 'birth' | 'step' | 'pack' | 'sweep';
  readonly nodes: readonly Node[];
  readonly stores: readonly Output[];
  readonly alive: Scalar;
  readonly broken: Scalar;
  /** Columns in a page. */
  readonly words: number;
  /** It serves tools and not frames, so it should be quick to build rather than to run. */
  readonly isRare?: boolean;
}

/** Runs over one or more `JOB`s, which lie in a row from the address `jobs` on. */
export type Kernel = (jobs: number, jobCount: number, out: number, stride: number) => number;

/** What kernels need of an effect besides their plans. */
export type Surroundings = Pick<EffectPlan, 'isSolid' | 'data'>;

/** What runs kernels: WebAssembly, or the interpreter. */
export interface Machine {
  readonly name: 'wasm' | 'interpreter';
  readonly heap: Heap;
  /** In the order of their plans. */
  readonly kernels: readonly Kernel[];
}

export function planKernel(
  kind: KernelPlan['kind'],
  words: number,
  stores: readonly Output[],
  alive: Scalar = 1,
  broken: Scalar = 0,
): KernelPlan {
  return {
    kind,
    words,
    stores,
    alive,
    broken,
    nodes: reachable([...stores.map(({ value }) => value), alive, broken]),
  };
}
