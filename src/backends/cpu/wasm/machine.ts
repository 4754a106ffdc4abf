import { Heap } from '../heap.js';
import type { Kernel, KernelPlan, Surroundings, Machine } from '../kernel.js';
import { TRACE } from '../memory-layout.js';
import { traceMap } from '../trace-map.js';
import { encodeModule, i32, v128 } from './encoding.js';
import { printKernel } from './loops.js';
import { Tables } from './tables.js';

const WASM_PAGE = 65536;

/** Only compiling tells: under a Content-Security-Policy that forbids WASM, `validate` still says yes. */
async function canCompileSimd(): Promise<boolean> {
  try {
    await WebAssembly.compile(
      encodeModule([{ integers: 0, vectors: 0, body: v128.bits(v128.splat(i32.constant(0))) }]),
    );
    return true;
  } catch {
    return false;
  }
}

/** Undefined where WASM SIMD is absent or forbidden. */
export async function createWasmMachine(
  plans: readonly KernelPlan[],
  { isSolid, data }: Surroundings,
): Promise<Machine | undefined> {
  const tables = new Tables(data);
  const bytes = encodeModule(plans.map((plan) => printKernel(plan, tables)));
  let module: WebAssembly.Module;
  try {
    module = await WebAssembly.compile(bytes);
  } catch (error) {
    // If a trivial module compiles, the fault is the printer's, and a fallback must not hide it.
    if (await canCompileSimd()) throw error;
    return undefined;
  }

  const memory = new WebAssembly.Memory({ initial: Math.ceil(tables.end / WASM_PAGE) });
  // Lanes past the end of a chain hold anything, and the host's map must not be asked about them.
  const host = (lanesLeft: number): void => {
    const { floats } = heap;
    for (let at = TRACE / 4; at < TRACE / 4 + Math.min(lanesLeft, 4); at++) {
      floats[at] = traceMap(isSolid, floats[at], floats[at + 4], floats[at + 8], floats[at + 12]);
    }
  };
  const { exports } = await WebAssembly.instantiate(module, { env: { memory, host } });
  const growable = {
    get buffer() {
      return memory.buffer;
    },
    growTo: (size: number) => void memory.grow(Math.ceil((size - memory.buffer.byteLength) / WASM_PAGE)),
  };
  const heap = new Heap(growable, tables.end);
  tables.writeTo(heap.integers);
  return { name: 'wasm', heap, kernels: plans.map((_, index) => exports[index] as Kernel) };
}
