import { MAX_PARTICLES } from '../../../plan/limits.js';
import { figure } from '../../../messages/wording.js';
import type { Context } from '../context.js';
import type { Lifetime } from './lifetime.js';
import { type Schedule, usualAmount } from './schedule.js';
import type { F32 } from '../../ir/graph.js';
import { withRounding } from '../../../plan/lifetime.js';
import type { Lowered } from '../lowered.js';

/** Bounds an instance's living particles with the default params, and refuses an emitter that passes the limit. */
export function checkPopulation(
  context: Context,
  schedule: Schedule,
  lifetime: Lifetime,
  parent?: Lowered,
): number {
  const { maxParticles, from } = context.file;
  if (!(lifetime.longest < Infinity)) return 0;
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

  const shares: [count: number, path: (string | number)[]][] = [
    [usual(schedule.rate ?? 0) * window, ['rate']],
    ...schedule.bursts.map(({ time, count, every }, i): [number, (string | number)[]] => [
      usual(count, time) * (every ? Math.max(1, Math.ceil(window / every - 1e-6)) : 1),
      ['bursts', i, 'count'],
    ]),
  ];
  // Bursts that do not repeat add up only if they have the same time.
  const lasting = shares
    .filter((_, i) => i === 0 || schedule.bursts[i - 1].every)
    .reduce((sum, [count]) => sum + count, 0);
  const together = new Map<number, number>();
  schedule.bursts.forEach(({ time, every }, i) =>
    together.set(time, (together.get(time) ?? 0) + (every ? 0 : shares[i + 1][0])),
  );
  const most = Math.round((lasting + [...together.values()].reduce((a, b) => Math.max(a, b), 0)) * sources);
  const [, path] = shares.reduce((a, b) => (b[0] > a[0] ? b : a));
  if (maxParticles === undefined && most > MAX_PARTICLES) {
    const message = `up to ${figure(most)} particles would be alive; the limit for an emitter is ${figure(MAX_PARTICLES)}`;
    context.report({ path: [...context.place.path, 'spawn', ...path], message });
    return 0;
  }
  return Math.min(most, maxParticles ?? Infinity);
}
