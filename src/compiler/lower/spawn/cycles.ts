// A root emitter's cycles, repeats and random amounts, as the plain rates and bursts of a plan. The compiler fetches
// this for an effect that has one.
import { SPAN, UNIFORMS } from '../../../plan/layout.js';
import { boundsOf, hull, UNBOUNDED } from '../../ir/bounds.js';
import { add, ixor, less, mul, sub, toBits } from '../../ir/builder.js';
import { Stage, type F32, type Graph, type U32 } from '../../ir/graph.js';
import { scramble } from '../../ir/library/random.js';
import { wideSub } from '../../ir/library/wide.js';
import { reachable } from '../../ir/program.js';
import { timeAt } from '../clock.js';
import type { Context } from '../context.js';
import { Words } from '../inputs.js';
import { paramWordsOf } from '../params.js';
import { emitterKeyOf } from './birth.js';
import type { Schedule } from './schedule.js';
import type { SpawnContext } from './spawn-context.js';
import { CyclicSchedule, type BurstSeries } from './cyclic-schedule.js';

/** What one more burst in a plan costs, in operations. */
const BURST_COST = 4;

/** Each playing of a schedule has draws of its own. */
const playingKeyOf = (name: string, uniforms: Words, startedAt: F32): U32 =>
  scramble(ixor(emitterKeyOf(name, uniforms.integer(UNIFORMS.seed)), toBits(startedAt)));

/** Lets the births of a span see their cycle. */
export function withCycle(context: Context, spawn: SpawnContext): SpawnContext {
  const uniforms = new Words(context.graph, 'uniforms', Stage.birth);
  const startedAt = new Words(context.graph, 'span', Stage.birth).float(SPAN.startedAt);
  const { paramWords, paramOffset } = spawn;
  const key = playingKeyOf(context.name, uniforms, startedAt);
  const cyclic = new CyclicSchedule(context, key, { paramWords, paramOffset });
  // The start may have been rounded up, which must not put a burst before its cycle.
  const played = wideSub(
    timeAt(spawn.instant, uniforms.integer(UNIFORMS.hour)),
    mul(startedAt, 1 - 2 ** -23),
  );
  const cycle = cyclic.atBirth(wideSub(played, cyclic.delay), less(0, spawn.burstSize));
  return { ...spawn, cycle: cycle.key, names: new Map(cycle.names) };
}

/** A series with `repeats` as single bursts, after the last of which the schedule has run out. */
const roundsOf = ({ repeats, ...series }: BurstSeries): BurstSeries[] =>
  repeats === undefined
    ? [series]
    : Array.from({ length: repeats }, (_, i) => ({
        burst: series.burst,
        time: series.time + i * (series.every ?? 0),
      }));

function spend({ data }: Graph, count: F32): F32 {
  data.allowance?.spend(BURST_COST + reachable([count]).length);
  return count;
}

export function lowerSchedule(context: Context): Schedule {
  const { graph } = context;
  const uniforms = new Words(graph, 'uniforms', Stage.instance);
  const startedAt = uniforms.float(UNIFORMS.startedAt);
  const cyclic = new CyclicSchedule(context, playingKeyOf(context.name, uniforms, startedAt));
  const { file, delay } = cyclic;
  // The argument is `time` for an amount, and the round for a burst's lag.
  const argument = new Words(graph, 'argument', Stage.instance).float(0);
  const time = (): F32 => argument;
  const since = sub(add(argument, sub(uniforms.float(UNIFORMS.replayedAt), startedAt)), delay);

  const [rate, perDistance] = (['rate', 'perDistance'] as const).map((name) =>
    file[name] ? cyclic.pace(name, since, time) : undefined,
  );
  const allSeries = cyclic.allSeries().flatMap(roundsOf);
  // A burst that never comes still has its mistakes reported.
  const counts = (file.bursts ?? []).map((_, burst) =>
    cyclic.count({ burst, time: 0, every: 1 }, since, time),
  );
  const bursts = allSeries.map((series) => ({
    time: series.time,
    every: series.every,
    count: spend(graph, cyclic.count(series, since, time)),
    lag: cyclic.lagOf(series, argument) || undefined,
  }));
  const schedule = { delay, rate, perDistance, duration: cyclic.end, bursts };

  const defaults = paramWordsOf(context.params).default;
  /** With the default params, whatever is drawn. What grows without end is taken as it starts. */
  const most = (amount: F32): F32 => {
    const [, high] = boundsOf(amount, ({ source, offset }) =>
      source === 'uniforms' && offset >= UNIFORMS.params
        ? hull(defaults[offset - UNIFORMS.params])
        : UNBOUNDED,
    );
    return high < Infinity ? high : amount;
  };
  const rounds = counts.map(() => 0);
  const periods: (number | undefined)[] = [];
  for (const { burst, every, isSecond, isOncePerCycle } of allSeries) {
    rounds[burst] += +!isSecond;
    periods[burst] = isOncePerCycle ? cyclic.meanCycle : every;
  }
  const busiest = (lifetime: number): Schedule => ({
    ...schedule,
    rate: rate && most(rate),
    duration: schedule.duration && most(schedule.duration),
    bursts: (file.bursts ?? []).map(({ time = 0, every }, i) => {
      const together = Math.min(rounds[i], Math.ceil(lifetime / (every ?? Number.MAX_VALUE)));
      return { time, count: mul(most(counts[i]), together), every: periods[i] };
    }),
  });
  return { ...schedule, busiest };
}
