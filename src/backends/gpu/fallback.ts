import { familyOf, type EffectPlan } from '../../plan/plan.js';
import type { Device } from './device.js';

/** It takes compute passes. */
export const sortsByDepth = ({ name }: Device): boolean => name === 'webgpu';

/**
 * The root emitters whose families run on the CPU and are only drawn by the GPU. A map, a pose, a cell emitter,
 * lights and those who listen for events live on the host. A child's cap needs its births in time order, which
 * would take a sort in every tick. And a GPU gives each child a slot beforehand, so their number needs a bound.
 * Nor does it touch a parent between ticks, as counting the instance's moves takes. Emitters that interleave are
 * drawn in runs, which the host has to know.
 */
export function rootsOnCpu(plan: EffectPlan, device: Device): Set<number> {
  const { interleaved } = plan;
  const needsCpu = (emitter: number): boolean => {
    const { birth, draw, events, isPosed, light, segment, subEmitter, travel } = plan.emitters[emitter];
    if (draw?.sort === 'newest' || (draw?.sort === 'depth' && !sortsByDepth(device))) return true;
    if (interleaved.includes(emitter)) return true;
    // The length of a strip is a sum over all its points, and links are a search among them.
    if (draw?.programs.columns.includes('distance')) return true;
    if (subEmitter?.spawnSources.some(({ unbounded }) => unbounded)) return true;
    return (
      Boolean(isPosed ?? segment ?? events ?? light ?? travel ?? subEmitter?.admission) ||
      birth.instructions.some(({ op }) => op === 'traceMap')
    );
  };
  return new Set(
    [...plan.emitters.keys()].filter(
      (root) => !plan.emitters[root].subEmitter && familyOf(plan, root).some(needsCpu),
    ),
  );
}
