import type { EffectPlan } from '../../plan/plan.js';
import type { Simulation, Resources } from '../../runtime/backend.js';
import { createInterpreter } from './kernels/interpreter.js';
import { CpuSimulation, layOutEffect } from './simulation.js';
import { createWasmMachine } from './kernels/wasm.js';

export async function prepareOnCpu(
  plan: EffectPlan,
  { textures, isSolid, isUrgent }: Resources,
  wasm: boolean,
): Promise<Simulation> {
  const Made = plan.skins ? (await import('./skinned.js')).SkinnedSimulation : CpuSimulation;
  const links = plan.emitters.some(({ draw }) => draw?.type === 'links')
    ? await import('./links/linker.js')
    : undefined;
  const layout = layOutEffect(plan);
  const surroundings = { data: plan.data, tables: plan.tables, isSolid, isUrgent };
  const machine =
    (wasm && (await createWasmMachine(layout.kernels, surroundings))) ||
    createInterpreter(layout.kernels, surroundings);
  const simulation = new Made(layout, machine, textures);
  simulation.linkers = links?.linkersOf(plan);
  return simulation;
}
