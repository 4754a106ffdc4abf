// Which back end simulates a version of the effect, for a surface.
import { cpu } from 'iskra';
import type { Simulation } from 'iskra/tools';
import { SimulationProxy } from './simulation-proxy.js';
import { isGpu, type Surface } from './surface.js';
import { isSmall, type Version } from './version.js';

export interface Prepared {
  readonly simulation: Simulation;
  /** Where a GPU draws what the CPU simulates. It is the surface's own, if that still suits. */
  readonly proxy?: SimulationProxy | undefined;
}

/** On the CPU, which is the quickest to start. */
export async function prepareDraft({ gpu, painter, proxy }: Surface, version: Version): Promise<Prepared> {
  const { compiled } = version;
  // The canvas's own back end also fetches its font.
  const needsFont = !gpu && compiled.plan.members.some(({ cells }) => cells);
  const backend = needsFont ? painter.backend : cpu({ wasm: !isSmall(version) });
  const simulation = await backend.prepare(compiled.plan, { ...compiled, isUrgent: true });
  return {
    simulation,
    proxy: gpu && (proxy?.suits(compiled) ? proxy : await SimulationProxy.create(gpu, compiled)),
  };
}

/** On the chosen back end. */
export async function prepareFinal(surface: Surface, { compiled }: Version): Promise<Prepared> {
  // The 3D stage has the programs for the CPU's sprites already.
  const proxy = !isGpu(surface.renderer) && surface.proxy?.suits(compiled) ? surface.proxy : undefined;
  const backend = proxy ? cpu() : surface.painter.backend;
  return { simulation: await backend.prepare(compiled.plan, compiled), proxy };
}
