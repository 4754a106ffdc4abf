import { familyOf, type EffectPlan } from '../../compile/plan.js';

/**
 * The root emitters whose families run on the CPU and are only drawn by the GPU. A map and a cell emitter
 * live on the host. A child's cap needs its births in time order, which would take a sort in every tick.
 */
export function rootsOnCpu(plan: EffectPlan): Set<number> {
  const needsCpu = (emitter: number): boolean => {
    const { birth, leg, lineage } = plan.emitters[emitter];
    return Boolean(leg ?? lineage?.admission) || birth.nodes.some(({ op }) => op === 'traceMap');
  };
  return new Set(
    [...plan.emitters.keys()].filter(
      (root) => !plan.emitters[root].lineage && familyOf(plan, root).some(needsCpu),
    ),
  );
}
