import type { EffectPlan } from '../../plan/plan.js';
import type { Simulation } from '../../runtime/backend.js';
import type { Pixels } from '../../render/batches.js';
import { createInterpreter } from './kernels/interpreter.js';
import { CpuSimulation, layOutEffect } from './simulation.js';
import { createWasmMachine } from './kernels/wasm.js';

export async function prepareOnCpu(
  plan: EffectPlan,
  textures: ReadonlyMap<string, Pixels>,
  wasm: boolean,
): Promise<Simulation> {
  const layout = layOutEffect(plan);
  const machine =
    (wasm && (await createWasmMachine(layout.kernels, plan))) || createInterpreter(layout.kernels, plan);
  return new CpuSimulation(layout, machine, textures);
}
