import { Heap } from '../memory/heap.js';
import type { KernelPlan } from '../../../codegen/kernel.js';
import { TRACE } from '../../../codegen/memory-layout.js';
import { traceMap } from './trace-map.js';
import { encodeModule, v128 } from '../../../codegen/wasm/encoding.js';
import { printKernel } from '../../../codegen/wasm/loops.js';
import { MOST_AT_ONCE } from '../../../codegen/wasm/program.js';
import { claimMemory, type EffectMemory, type Placement } from '../memory/wasm-memory.js';
import { Tables } from '../../../codegen/wasm/tables.js';
import type { Kernel, Surroundings, Machine } from './machine.js';

/** Only compiling tells: under a Content-Security-Policy that forbids WASM, `validate` still says yes. */
async function canCompileSimd(): Promise<boolean> {
  try {
    await WebAssembly.compile(encodeModule([{ integers: 0, vectors: 0, body: v128.bits(v128.constant(0)) }]));
    return true;
  } catch {
    return false;
  }
}

/** Undefined where WASM SIMD is absent or forbidden, or no memory is to be had for it. */
export async function createWasmMachine(
  plans: readonly KernelPlan[],
  surroundings: Surroundings,
): Promise<Machine | undefined> {
  const memory = claimMemory();
  let machine: Machine | undefined;
  try {
    return (machine = memory && (await buildMachine(plans, surroundings, memory)));
  } finally {
    if (!machine) memory?.dispose();
  }
}

/** Most effects are never read, so such a kernel is built on first use, unless it needs room among the tables. */
const canWait = ({ isRare, nodes }: KernelPlan): boolean =>
  Boolean(isRare) && 2 * nodes.length <= MOST_AT_ONCE;

async function buildMachine(
  plans: readonly KernelPlan[],
  { isSolid, data }: Surroundings,
  memory: EffectMemory,
): Promise<Machine | undefined> {
  const tables = new Tables(data);
  const encode = (some: readonly KernelPlan[]): Uint8Array<ArrayBuffer> =>
    encodeModule(
      some.map((plan) => printKernel(plan, tables)),
      memory.isShared,
    );
  const early = plans.filter((plan) => !canWait(plan));
  const bytes = encode(early);
  let module: WebAssembly.Module;
  try {
    module = await WebAssembly.compile(bytes);
  } catch (error) {
    // If a trivial module compiles, the fault is the printer's, and a fallback must not hide it.
    if (await canCompileSimd()) throw error;
    return undefined;
  }

  memory.growTo(tables.end);
  const heap = new Heap(memory, tables.end);
  tables.writeTo(heap.integers);
  // Lanes past the end of a chain hold anything, and the host's map must not be asked about them.
  const host = (lanesLeft: number): void => {
    const { floats } = heap;
    for (let at = TRACE / 4; at < TRACE / 4 + Math.min(lanesLeft, 4); at++) {
      floats[at] = traceMap(isSolid, floats[at], floats[at + 4], floats[at + 8], floats[at + 12]);
    }
  };
  const importsAt = ({ memory, base, mask }: Placement): WebAssembly.Imports => ({
    env: { memory, base, mask, host },
  });
  const buildOnUse = (plan: KernelPlan): Kernel => {
    let late: WebAssembly.Module | undefined;
    let placement: Placement | undefined;
    let kernel: Kernel;
    return (...job) => {
      late ??= new WebAssembly.Module(encode([plan]));
      if (placement !== memory.placement)
        kernel = new WebAssembly.Instance(late, importsAt(memory.placement)).exports[0] as Kernel;
      ({ placement } = memory);
      return kernel(...job);
    };
  };
  const kernelsOf = ({ exports }: WebAssembly.Instance): Kernel[] =>
    early.map((_, index) => exports[index] as Kernel);
  let kernels = kernelsOf(await WebAssembly.instantiate(module, importsAt(memory.placement)));
  memory.onMove = (placement) => {
    kernels = kernelsOf(new WebAssembly.Instance(module, importsAt(placement)));
  };
  // Only a region of a shared memory ever moves.
  const kernelAt = (index: number): Kernel =>
    memory.isShared
      ? (jobs, jobCount, out, stride) => kernels[index](jobs, jobCount, out, stride)
      : kernels[index];
  let next = 0;
  return {
    name: 'wasm',
    heap,
    kernels: plans.map((plan) => (canWait(plan) ? buildOnUse(plan) : kernelAt(next++))),
  };
}
