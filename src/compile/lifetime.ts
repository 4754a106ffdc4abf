import { MAX_PARTICLES } from '../effect/limits.js';
import { boundsOf, UNBOUNDED } from '../ir/bounds.js';
import { Evaluator } from '../ir/evaluate.js';
import type { F32 } from '../ir/graph.js';
import { figure } from '../language/wording.js';
import type { Context } from './context.js';
import { ROW, SPAN } from './layout.js';
import { wordsOf } from './params.js';
import type { SchedulePlan } from './schedule.js';

/** What the host knows about lifetimes without asking a back end. */
export interface LifetimePlan {
  /** The bound for any params. */
  readonly longest: number;
  /** The bound for births with these params, which start at `words[start]`. */
  longestWith(words: ArrayLike<number>, start: number): number;
  /** The lifetime of one birth, from the inputs of the birth program. */
  readonly exact: Evaluator;
}

export function planLifetime(context: Context, lifetime: F32): LifetimePlan {
  const bounds = boundsOf(lifetime);
  const upperBound = (low: ArrayLike<number>, high: ArrayLike<number>, start: number): number => {
    const [, bound] = bounds(({ source, slot }) => {
      const word = start + slot - SPAN.params;
      return source === 'span' && slot >= SPAN.params ? [low[word], high[word]] : UNBOUNDED;
    });
    // The analysis is exact where the machine rounds.
    return Math.max(0, bound) * (1 + 1e-6);
  };
  const longest = upperBound(wordsOf(context.params, 'min'), wordsOf(context.params, 'max'), 0);
  if (!(longest < Infinity)) {
    const message =
      'no upper bound follows from constants, ranges and param limits; give one as "maxLifetime"';
    context.report({ path: [...context.place.path, 'lifetime'], message });
  }
  const exact = new Evaluator(lifetime, true);
  const isConstantBound = context.params.size === 0 || !exact.reads('span');
  return {
    longest,
    longestWith: (words, start) =>
      isConstantBound ? longest : Math.min(longest, upperBound(words, words, start)),
    exact,
  };
}

/** Refuses an emitter that would pass the limit of particles even with its default params. */
export function checkPopulation(context: Context, schedule: SchedulePlan, lifetime: LifetimePlan): void {
  if (context.file.maxParticles !== undefined || !(lifetime.longest < Infinity)) return;
  const row = [...Array<number>(ROW.params).fill(0), ...wordsOf(context.params, 'default')];
  const window = Math.min(
    lifetime.longestWith(row, ROW.params) / (1 + 1e-6),
    schedule.duration?.at(row, 0) ?? Infinity,
  );
  const refuse = (count: number, ...path: (string | number)[]): void => {
    if (Math.round(count) <= MAX_PARTICLES) return;
    const message = `up to ${figure(Math.round(count))} particles would be alive; the limit for an emitter is ${figure(MAX_PARTICLES)}`;
    context.report({ path: [...context.place.path, 'spawn', ...path], message });
  };
  refuse((schedule.rate?.at(row, 0) ?? 0) * window, 'rate');
  schedule.bursts.forEach(({ time, count, every }, i) => {
    refuse(
      count.at(row, time) * (every ? Math.max(1, Math.ceil(window / every - 1e-6)) : 1),
      'bursts',
      i,
      'count',
    );
  });
}
