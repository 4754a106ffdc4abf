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
import { Timetable, type Beat } from './timetable.js';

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
  const timetable = new Timetable(context, key, { paramWords, paramOffset });
  // The start may have been rounded up, which must not put a burst before its cycle.
  const played = wideSub(
    timeAt(spawn.instant, uniforms.integer(UNIFORMS.hour)),
    mul(startedAt, 1 - 2 ** -23),
  );
  const cycle = timetable.atBirth(wideSub(played, timetable.delay), less(0, spawn.burstSize));
  return { ...spawn, cycle: cycle.key, names: new Map(cycle.names) };
}

/** A beat with `repeats` as single bursts, after the last of which the schedule has run out. */
const roundsOf = ({ repeats, ...beat }: Beat): Beat[] =>
  repeats === undefined
    ? [beat]
    : Array.from({ length: repeats }, (_, i) => ({
        burst: beat.burst,
        time: beat.time + i * (beat.every ?? 0),
      }));

function spend({ data }: Graph, count: F32): F32 {
  data.allowance?.spend(BURST_COST + reachable([count]).length);
  return count;
}

export function lowerSchedule(context: Context): Schedule {
  const { graph } = context;
  const uniforms = new Words(graph, 'uniforms', Stage.instance);
  const startedAt = uniforms.float(UNIFORMS.startedAt);
  const timetable = new Timetable(context, playingKeyOf(context.name, uniforms, startedAt));
  const { file, delay } = timetable;
  // The argument is `time` for an amount, and the round for a burst's lag.
  const argument = new Words(graph, 'argument', Stage.instance).float(0);
  const time = (): F32 => argument;
  const since = sub(add(argument, sub(uniforms.float(UNIFORMS.replayedAt), startedAt)), delay);

  const [rate, perDistance] = (['rate', 'perDistance'] as const).map((name) =>
    file[name] ? timetable.pace(name, since, time) : undefined,
  );
  const beats = timetable.beats().flatMap(roundsOf);
  // A burst that never comes still has its mistakes reported.
  const counts = (file.bursts ?? []).map((_, burst) =>
    timetable.count({ burst, time: 0, every: 1 }, since, time),
  );
  const bursts = beats.map((beat) => ({
    time: beat.time,
    every: beat.every,
    count: spend(graph, timetable.count(beat, since, time)),
    lag: timetable.lagOf(beat, argument) || undefined,
  }));
  const schedule = { delay, rate, perDistance, duration: timetable.end, bursts };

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
  for (const { burst, every, isSecond, isOncePerCycle } of beats) {
    rounds[burst] += +!isSecond;
    periods[burst] = isOncePerCycle ? timetable.meanCycle : every;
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
