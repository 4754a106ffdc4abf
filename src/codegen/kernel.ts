import { type Instruction, type Operand, reachable, type Output } from '../plan/program.js';

/** A program, and the loop that goes around it. */
export interface KernelPlan {
  /**
   * - `birth`: for each request from a job's `first` on, writes `stores` to its target.
   * - `step`: writes `stores` over the first columns, where `alive` holds.
   * - `pack`: writes `stores` of the living to columns `stride` apart, from `out` on. Gives their number.
   * - `scatter`: writes to the same columns, each lane at its own place, which is `points` words in a row. The column
   *   after them lists the number of that place, for all lanes of all jobs and three more.
   * - `sweep`: moves the living to the front of the chain, in order. Gives their number.
   */
  readonly kind: 'birth' | 'step' | 'pack' | 'scatter' | 'sweep';
  readonly nodes: readonly Instruction[];
  readonly stores: readonly Output[];
  readonly alive: Operand;
  readonly broken: Operand;
  /** Columns in a page. */
  readonly words: number;
  /** How often a scatter runs its program for each lane, with the arguments from 0 on. Default: 1. */
  readonly points?: number;
  /** Columns that are the same in every lane of a job that `hasOnePose`, so that only its first are read. */
  readonly poseWords?: readonly number[];
  /** It serves tools and not frames, so it should be quick to build rather than to run. */
  readonly isRare?: boolean;
}

export function planKernel(
  kind: KernelPlan['kind'],
  words: number,
  stores: readonly Output[],
  alive: Operand = 1,
  broken: Operand = 0,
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
