import type { Backend } from '../../runtime/backend.js';
import { createInterpreter } from './interpreter/machine.js';
import { CpuSimulation, layOutEffect } from './simulation.js';
import { createWasmMachine } from './wasm/machine.js';

export interface CpuOptions {
  /** `false` asks for the interpreter, which is also used where WebAssembly is absent or forbidden. */
  wasm?: boolean;
}

/** The back end that simulates on the CPU, with WASM SIMD, and hands over sprites for any renderer. */
export function cpu({ wasm = true }: CpuOptions = {}): Backend {
  return {
    async prepare(plan, textures) {
      const layout = layOutEffect(plan);
      const machine =
        (wasm && (await createWasmMachine(layout.kernels, plan))) || createInterpreter(layout.kernels, plan);
      return new CpuSimulation(layout, machine, textures);
    },
  };
}
