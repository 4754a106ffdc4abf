import { setTimeout as sleep } from 'node:timers/promises';
import { GCProfiler, getHeapStatistics } from 'node:v8';
import type { Contender, Workload } from '../contenders/contender.js';
import { contenders, type ContenderName } from '../contenders/index.js';
import { reachSteadyState } from '../contenders/steady-state.js';
import { serve } from '../harness/serve.js';

const methods = {
  async measure(name: ContenderName, workload: Workload) {
    const create = await contenders[name]();
    const before = await retainedBytes();
    const contender = await create(workload);
    const alive = reachSteadyState(contender, workload);
    // Lets the JIT settle, and storage reach the size that it keeps.
    const frames = playAWhile(contender);
    const bytesPerParticle = ((await retainedBytes()) - before) / alive;
    const garbage = heapAllocated(contender, frames) + buffersAllocated(contender, frames);
    return { bytesPerParticle, garbagePerFrame: garbage / frames };
  },
};

/** Plays 600 frames, or as many as fit in two seconds, and returns how many. */
function playAWhile(contender: Contender): number {
  const deadline = performance.now() + 2000;
  let frames = 0;
  for (; frames < 600 && performance.now() < deadline; frames++) contender.frame();
  return frames;
}

async function retainedBytes(): Promise<number> {
  // Dead array buffers are released on another thread, after the collection that found them.
  for (let pass = 0; pass < 3; pass++) {
    gc!();
    await sleep(20);
  }
  // `external` holds both array buffers and WASM memory; `arrayBuffers` would miss the second.
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/** The heap's growth, plus whatever the collector took away meanwhile. */
function heapAllocated(contender: Contender, frames: number): number {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  for (let frame = 0; frame < frames; frame++) contender.frame();
  let bytes = getHeapStatistics().used_heap_size - before;
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  return bytes;
}

/** A pass of its own, because asking after every frame makes garbage on the heap. */
function buffersAllocated(contender: Contender, frames: number): number {
  let bytes = 0;
  for (let frame = 0; frame < frames; frame++) {
    const before = process.memoryUsage().arrayBuffers;
    contender.frame();
    bytes += Math.max(0, process.memoryUsage().arrayBuffers - before);
  }
  return bytes;
}

export type MemoryProbe = typeof methods;
serve(methods);
