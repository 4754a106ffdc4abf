import type { Heap } from '../memory/heap.js';
import { JOB, LONE_JOB } from '../../../codegen/memory-layout.js';
import type { Chain } from '../memory/pages.js';
import { MIXED_POSES } from '../poses.js';
import type { Kernel } from './machine.js';

/** Enough to make the cost of a call vanish, and few enough for their chains to be in the cache afterwards. */
export const JOB_CAPACITY = 64;

function writeJob(
  heap: Heap,
  job: number,
  uniforms: number,
  first: number,
  count: number,
  argument: number,
  hasOnePose: boolean,
): void {
  const memory = heap.integers;
  memory[(job + JOB.uniforms) >> 2] = uniforms;
  memory[(job + JOB.first) >> 2] = first;
  memory[(job + JOB.count) >> 2] = count;
  memory[(job + JOB.argument) >> 2] = argument;
  memory[(job + JOB.hasOnePose) >> 2] = +hasOnePose;
}

/** Runs a kernel over `count` lanes from the page `first` on. */
export function runOnce(
  kernel: Kernel,
  heap: Heap,
  uniforms: number,
  first: number,
  count: number,
  out = 0,
  stride = 0,
  hasOnePose = false,
): number {
  writeJob(heap, LONE_JOB, uniforms, first, count, 0, hasOnePose);
  return kernel(LONE_JOB, 1, out, stride);
}

/** Chains that wait for one call of a kernel, so that a thousand small instances cost what one large one does. */
export class Jobs {
  length = 0;
  private readonly address: number;

  constructor(private readonly heap: Heap) {
    this.address = heap.require(JOB_CAPACITY * JOB.bytes);
  }

  get isFull(): boolean {
    return this.length === JOB_CAPACITY;
  }

  add({ uniforms, first, count, pose }: Chain, argument: number): void {
    this.addLanes(uniforms, first, count, argument, pose !== MIXED_POSES);
  }

  addLanes(uniforms: number, first: number, count: number, argument: number, hasOnePose: boolean): void {
    writeJob(
      this.heap,
      this.address + this.length++ * JOB.bytes,
      uniforms,
      first,
      count,
      argument,
      hasOnePose,
    );
  }

  /** Runs them in order, and empties the list. */
  run(kernel: Kernel, out = 0, stride = 0): number {
    const { length } = this;
    this.length = 0;
    return length && kernel(this.address, length, out, stride);
  }

  /** One field of a job of the last run. */
  read(job: number, field: number): number {
    return this.heap.integers[(this.address + job * JOB.bytes + field) >> 2];
  }
}
