import { Heap, type Growable } from '../memory/heap.js';
import type { KernelPlan } from '../../../codegen/kernel.js';
import {
  ADDRESS_OFFSET,
  BROKEN_COUNT,
  columnOffset,
  JOB,
  PAGE_LANES,
  REQUEST,
  TABLES,
} from '../../../codegen/memory-layout.js';
import { Block, type Fetch } from './interpreter-block.js';
import type { Kernel, Surroundings, Machine } from './machine.js';

/** The place of a column's first lane, in words. */
const column = (address: number, word: number): number => (address + columnOffset(word)) >> 2;

function birthKernel(block: Block, heap: Heap): Kernel {
  let requests = 0;
  const field = (lane: number, offset: number): number =>
    heap.integers[(requests + lane * REQUEST.bytes + offset) >> 2];
  const fetch: Fetch = ({ source, offset }, lanes, to, count) => {
    for (let lane = 0; lane < count; lane++) {
      const word = field(lane, REQUEST[source as 'span']);
      lanes[to + lane] =
        source === 'argument'
          ? word
          : heap.integers[source === 'parent' ? column(word, offset) : (word >> 2) + offset];
    }
  };
  return (job) => {
    let total = heap.integers[(job + JOB.count) >> 2];
    for (
      requests = heap.integers[(job + JOB.first) >> 2];
      total > 0;
      total -= PAGE_LANES, requests += PAGE_LANES * REQUEST.bytes
    ) {
      const count = Math.min(total, PAGE_LANES);
      block.run(count, fetch);
      for (let lane = 0; lane < count; lane++) {
        const target = field(lane, REQUEST.target);
        for (let word = 0; word < block.stores.length; word++) {
          heap.integers[column(target, word)] = block.lanes[block.stores[word] + lane];
        }
      }
    }
    return 0;
  };
}

/** Where a walk along a chain has got to. */
interface Walk {
  uniforms: number;
  page: number;
  out: number;
  argument: number;
  stride: number;
  /** Particles written so far, and for a sweep the page that they go to. */
  kept: number;
  keptPage: number;
}

type Finish = (block: Block, memory: Int32Array, walk: Walk, count: number, plan: KernelPlan) => void;

const FINISHES: Record<'step' | 'pack' | 'scatter' | 'sweep', Finish> = {
  step({ lanes, stores, alive }, memory, { page }, count) {
    for (let word = 0; word < stores.length; word++) {
      for (let lane = 0, to = column(page, word); lane < count; lane++)
        if (lanes[alive + lane]) memory[to + lane] = lanes[stores[word] + lane];
    }
  },
  pack({ lanes, stores, alive }, memory, walk, count) {
    for (let lane = 0; lane < count; lane++) {
      if (!lanes[alive + lane]) continue;
      const to = (walk.out >> 2) + walk.kept++;
      for (let i = 0; i < stores.length; i++) memory[to + i * (walk.stride >> 2)] = lanes[stores[i] + lane];
    }
  },
  scatter({ lanes, stores }, memory, walk, count, { points = 1 }) {
    const { out, stride, argument } = walk;
    const places = ((out + stores.length * stride) >> 2) + walk.kept;
    for (let lane = 0; lane < count; lane++) {
      const to = (out >> 2) + memory[places + lane] * points + argument;
      for (let i = 0; i < stores.length; i++) memory[to + i * (stride >> 2)] = lanes[stores[i] + lane];
    }
    if (argument === points - 1) walk.kept += count;
  },
  sweep({ lanes, alive, broken }, memory, walk, count, { words }) {
    for (let lane = 0; lane < count; lane++) {
      if (lanes[broken + lane]) memory[BROKEN_COUNT]++;
      if (!lanes[alive + lane]) continue;
      const to = walk.kept++ % PAGE_LANES;
      if (to === 0 && walk.kept > 1) walk.keptPage = memory[walk.keptPage >> 2];
      for (let word = 0; word < words; word++)
        memory[column(walk.keptPage, word) + to] = memory[column(walk.page, word) + lane];
    }
  },
};

function chainKernel(block: Block, heap: Heap, finish: Finish, plan: KernelPlan): Kernel {
  const { points = 1 } = plan;
  const walk: Walk = { uniforms: 0, page: 0, out: 0, argument: 0, stride: 0, kept: 0, keptPage: 0 };
  const fetch: Fetch = ({ source, offset }, lanes, to, count) => {
    const memory = heap.integers;
    if (offset === ADDRESS_OFFSET)
      for (let lane = 0; lane < count; lane++) lanes[to + lane] = walk.page + lane * 4;
    else if (source === 'record') {
      for (let lane = 0, from = column(walk.page, offset); lane < count; lane++)
        lanes[to + lane] = memory[from + lane];
    } else
      lanes.fill(
        source === 'uniforms' ? memory[(walk.uniforms >> 2) + offset] : walk.argument,
        to,
        to + count,
      );
  };
  return (jobs, jobCount, out, stride) => {
    const memory = heap.integers;
    walk.out = out;
    walk.stride = stride;
    walk.kept = memory[BROKEN_COUNT] = 0;
    for (let job = jobs; job < jobs + jobCount * JOB.bytes; job += JOB.bytes) {
      const keptBefore = walk.kept;
      walk.uniforms = memory[(job + JOB.uniforms) >> 2];
      walk.argument = memory[(job + JOB.argument) >> 2];
      walk.page = walk.keptPage = memory[(job + JOB.first) >> 2];
      for (let left = memory[(job + JOB.count) >> 2]; left > 0; left -= PAGE_LANES) {
        const count = Math.min(left, PAGE_LANES);
        for (let point = 0; point < points; point++) {
          if (plan.kind === 'scatter') walk.argument = point;
          block.run(count, fetch);
          finish(block, memory, walk, count, plan);
        }
        walk.page = memory[walk.page >> 2];
      }
      memory[(job + JOB.kept) >> 2] = walk.kept - keptBefore;
    }
    return walk.kept;
  };
}

class PlainMemory implements Growable {
  private words = new Int32Array(1 << 10);

  view(): Int32Array {
    return this.words;
  }

  growTo(bytes: number): void {
    // Unlike WASM memory this is copied, so it grows in larger steps.
    const larger = new Int32Array(Math.ceil(Math.max(bytes, this.words.byteLength * 1.25) / 4));
    larger.set(this.words);
    this.words = larger;
  }
}

/** Agrees with WASM bit for bit. It is the oracle of the tests, and the fallback where WASM is forbidden. */
export function createInterpreter(plans: readonly KernelPlan[], surroundings: Surroundings): Machine {
  const heap = new Heap(new PlainMemory(), TABLES);
  const kernels = plans.map((plan) =>
    plan.kind === 'birth'
      ? birthKernel(new Block(plan, surroundings), heap)
      : chainKernel(new Block(plan, surroundings), heap, FINISHES[plan.kind], plan),
  );
  return { name: 'interpreter', heap, kernels, renew: () => createInterpreter(plans, surroundings) };
}
