import { MAX_PARTICLES } from '../../../plan/limits.js';
import { figure } from '../../../messages/wording.js';
import type { Context } from '../context.js';
import type { Lifetime } from './lifetime.js';
import { type Schedule, usualAmount } from './schedule.js';
import type { F32 } from '../../ir/graph.js';
import { withRounding } from '../../../plan/lifetime.js';
import { mostWithin } from '../../../plan/population.js';
import type { Lowered } from '../lowered.js';

/** Bounds an instance's living particles with the default params, and refuses an emitter that passes the limit. */
export function checkPopulation(
  context: Context,
  whole: Schedule,
  lifetime: Lifetime,
  parent?: Lowered,
): number {
  const { maxParticles, from } = context.file;
  if (!(lifetime.longest < Infinity)) return 0;
  const schedule = whole.busiest?.(lifetime.usual) ?? whole;
  const usual = (amount: F32, time = 0): number => usualAmount(amount, context.params, time);
  const longestOf = (bounds: Lifetime): number => bounds.usual / withRounding(1);
  const parentLife =
    parent && from?.on === 'follow' ? Math.max(0, longestOf(parent.lifetime) - schedule.delay) : Infinity;
  const window = Math.min(
    longestOf(lifetime),
    schedule.duration === undefined ? Infinity : usual(schedule.duration),
    parentLife,
  );
  const sources = parent
    ? Math.max(1, parent.population) * (from?.on === 'collision' ? (from.maxEvents ?? 1) : 1)
    : 1;

  const bursts = schedule.bursts.map((burst) => ({ ...burst, count: usual(burst.count, burst.time) }));
  const [births, path] = mostWithin(window, usual(schedule.rate ?? 0), bursts);
  const most = Math.round(births * sources);
  if (maxParticles === undefined && most > MAX_PARTICLES) {
    const message = `up to ${figure(most)} particles would be alive; the limit for an emitter is ${figure(MAX_PARTICLES)}`;
    context.report({ path: [...context.place.path, 'spawn', ...path], message });
    return 0;
  }
  return Math.min(most, maxParticles ?? Infinity);
}
