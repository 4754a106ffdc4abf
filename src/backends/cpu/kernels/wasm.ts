import { Heap } from '../memory/heap.js';
import type { KernelPlan } from '../../../codegen/kernel.js';
import { TRACE } from '../../../codegen/memory-layout.js';
import { traceMap } from './trace-map.js';
import { encodeModule, v128, type Func } from '../../../codegen/wasm/encoding.js';
import { printKernel } from '../../../codegen/wasm/loops.js';
import { MOST_AT_ONCE } from '../../../codegen/wasm/program.js';
import { printRank } from '../../../codegen/wasm/rank.js';
import { claimMemory, type EffectMemory, type Placement } from '../memory/wasm-memory.js';
import { Tables, writeTable } from '../../../codegen/wasm/tables.js';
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
    const code = memory && (await compile(plans, surroundings, memory.isShared));
    if (!memory || !code) return undefined;
    const heap = heapOn(code, memory);
    const instance = code.isSync
      ? undefined
      : await WebAssembly.instantiate(code.module, importsOf(code, heap, memory.placement));
    return (machine = machineOn(code, memory, heap, instance));
  } finally {
    if (!machine) memory?.dispose();
  }
}

/** Most effects are never read, so such a kernel is built on first use, unless it needs room among the tables. */
const canWait = ({ isRare, nodes }: KernelPlan): boolean =>
  Boolean(isRare) && 2 * nodes.length <= MOST_AT_ONCE;

const isScatter = ({ kind }: KernelPlan): boolean => kind === 'scatter';

/** What all the machines of one effect share. It refers to no memory, so an old one can be collected. */
interface Code extends Pick<Surroundings, 'isSolid'> {
  readonly plans: readonly KernelPlan[];
  readonly tables: Tables;
  readonly module: WebAssembly.Module;
  readonly isSync: boolean;
  lateModuleOf(plan: KernelPlan): WebAssembly.Module;
}

/** Well under the 8 MB past which Chromium refuses to build a module synchronously. */
const MOST_SYNC_BYTES = 1e6;

async function compile(
  plans: readonly KernelPlan[],
  { isSolid, isUrgent = false, data, tables: bound }: Surroundings,
  isShared: boolean,
): Promise<Code | undefined> {
  const tables = new Tables(data, bound);
  const encode = (some: readonly KernelPlan[], others: readonly Func[] = []): Uint8Array<ArrayBuffer> =>
    encodeModule([...some.map((plan) => printKernel(plan, tables)), ...others], isShared);
  const early = plans.filter((plan) => !canWait(plan));
  const bytes = encode(early, plans.some(isScatter) ? [printRank(tables)] : []);
  const isSync = isUrgent && bytes.length <= MOST_SYNC_BYTES;
  let module: WebAssembly.Module;
  try {
    module = isSync ? new WebAssembly.Module(bytes) : await WebAssembly.compile(bytes);
  } catch (error) {
    // If a trivial module compiles, the fault is the printer's, and a fallback must not hide it.
    if (await canCompileSimd()) throw error;
    return undefined;
  }

  const late = new Map<KernelPlan, WebAssembly.Module>();
  const lateModuleOf = (plan: KernelPlan): WebAssembly.Module =>
    late.get(plan) ??
    (late.set(plan, new WebAssembly.Module(encode([plan]))).get(plan) as WebAssembly.Module);
  return { plans, tables, module, isSync, lateModuleOf, isSolid };
}

/** What a module imports, at any placement of the memory that is under `heap`. */
function importsOf({ isSolid }: Code, heap: Heap, { memory, base, mask }: Placement): WebAssembly.Imports {
  // Lanes past the end of a chain hold anything, and the host's map must not be asked about them.
  const host = (lanesLeft: number): void => {
    const { floats } = heap;
    for (let at = TRACE / 4; at < TRACE / 4 + Math.min(lanesLeft, 4); at++) {
      floats[at] = traceMap(isSolid, floats[at], floats[at + 4], floats[at + 8], floats[at + 12]);
    }
  };
  return { env: { memory, base, mask, host } };
}

function heapOn({ tables }: Code, memory: EffectMemory): Heap {
  memory.growTo(tables.end);
  const heap = new Heap(memory, tables.end);
  tables.writeTo(heap.integers);
  return heap;
}

function machineOn(code: Code, memory: EffectMemory, heap: Heap, instance?: WebAssembly.Instance): Machine {
  const instantiate = (module: WebAssembly.Module, placement = memory.placement): Record<number, Kernel> =>
    new WebAssembly.Instance(module, importsOf(code, heap, placement)).exports as never;
  const buildOnUse = (plan: KernelPlan): Kernel => {
    let placement: Placement | undefined;
    let kernel: Kernel;
    return (...job) => {
      if (placement !== memory.placement) kernel = instantiate(code.lateModuleOf(plan))[0];
      ({ placement } = memory);
      return kernel(...job);
    };
  };
  let kernels = (instance?.exports as Record<number, Kernel> | undefined) ?? instantiate(code.module);
  memory.onMove = (placement) => {
    kernels = instantiate(code.module, placement);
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
    kernels: code.plans.map((plan) => (canWait(plan) ? buildOnUse(plan) : kernelAt(next++))),
    rank: code.plans.some(isScatter) ? kernelAt(next) : undefined,
    rewrite: (table) => writeTable(heap.floats, table),
    renew() {
      const fresh = memory.renew();
      return machineOn(code, fresh, heapOn(code, fresh));
    },
  };
}
