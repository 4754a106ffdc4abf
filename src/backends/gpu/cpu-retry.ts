import type { Simulation } from '../../runtime/backend.js';
import type { Pool } from './pool.js';

/** After a failed build, has `prepare` try again with the roots of the pools that failed on the CPU. */
export async function retryOnCpu(
  pools: readonly Pool[],
  error: unknown,
  prepare: (roots: number[]) => Promise<Simulation>,
): Promise<Simulation> {
  const failed = pools.filter(({ hasFailed }) => hasFailed).map(({ members }) => members[0]);
  if (failed.length === 0) throw error;
  const simulation = await prepare(failed.map(({ emitter }) => emitter));
  console.warn('Iskra: an emitter runs on the CPU, as', (error as Error).message);
  return simulation;
}
