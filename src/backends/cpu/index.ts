import type { Backend } from '../../runtime/backend.js';
import { CULLING } from '../../runtime/culling/index.js';
import { fetchAhead } from '../../runtime/fetch-ahead.js';

export interface CpuOptions {
  /** `false` asks for the interpreter, which is also used where WebAssembly is absent or forbidden. */
  wasm?: boolean;
}

/** The back end that simulates on the CPU, with WASM SIMD, and hands over sprites for any renderer. */
export function cpu({ wasm = true }: CpuOptions = {}): Backend {
  // On demand, so that a bundle with only a GPU back end leaves it out until an effect falls back on it.
  fetchAhead(import('./prepare.js'));
  return {
    async prepare(plan, resources) {
      // A program with no screen may never wait between its updates, so the queue has to be there by the first.
      const [{ prepareOnCpu }] = await Promise.all([import('./prepare.js'), CULLING.fetchQueue()]);
      return prepareOnCpu(plan, resources, wasm);
    },
  };
}
