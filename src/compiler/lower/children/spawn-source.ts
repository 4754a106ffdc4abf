import type { FromFile } from '../../schema/from.js';
import { MAX_PARTICLES } from '../../../plan/limits.js';
import {
  add,
  and,
  atMost,
  div,
  floor,
  iadd,
  iselect,
  isub,
  less,
  max,
  min,
  mul,
  select,
  sub,
  toBits,
} from '../../ir/builder.js';
import { isConstant, type F32 } from '../../ir/graph.js';
import { toInteger } from '../../ir/library/scalar.js';
import { length, minus, times, type Vector } from '../../ir/library/vector.js';
import { INSTANT, TICK } from '../../../math/time.js';
import { dueBy, lastLivingAge, secondsBetween, timeAt, type Instant } from '../clock.js';
import type { Context } from '../context.js';
import { stepStart } from '../motion/motion-model.js';
import { upperBoundOf } from '../spawn/lifetime.js';
import { CHILD_BLOCK, type SpawnSourcePlan } from '../../../plan/plan.js';
import { CyclicSchedule, type BurstSeries } from '../spawn/cyclic-schedule.js';
import { ceil, integralOf, roundsBefore } from './integral.js';
import { lowerTravel } from './travel.js';
import type { Lowered, Travel } from '../lowered.js';
import { finiteOrZero } from '../../modules/drawing/finite.js';

/**
 * One source of a parent's children, such as a burst or the rate, in the parent's IR. Each time that it fires is a
 * round, of up to `width` births. So every child's ordinal is known in advance.
 */
export interface SpawnSource {
  readonly width: number;
  /** The most rounds that spawn children. */
  readonly rounds: number;
  /** Rounds past that bound count as dropped births, since the user did not ask for the bound. */
  readonly countsExcess: boolean;
  /** Its width or its rounds are those of `maxChildren`. */
  readonly isCapped?: boolean;
  readonly unbounded?: SpawnSourcePlan['unbounded'];
  /** How many rounds have fired so far. It may decrease after the last one. */
  readonly passed: F32;
  /** The births in a round. */
  readonly size: F32;
  /** The parent's age at one of the rounds of this tick. */
  ageAt(round: F32): F32;
  /** Set for `perDistance` on a local-space parent, whose distance is measured in the world. */
  readonly travel?: Travel;
}

const isBound = (most: number): boolean => most < MAX_PARTICLES;

/** The parent's age when the tick of `instant` began. Negative in the tick of its birth. */
export function ageAtTick({ motionModel }: Lowered, { tick }: Instant): F32 {
  return secondsBetween(motionModel.birth.instant, { tick, offset: 0 });
}

/** A birth or a death fires one round, and each collision fires one. */
export function eventSpawnSource(
  parent: Lowered,
  on: Exclude<FromFile['on'], 'follow'>,
): Pick<SpawnSource, 'passed' | 'ageAt'> {
  const { end, impacts, birth } = parent.motionModel;
  const { now } = parent.present;
  const age = secondsBetween(birth.instant, now);
  if (on === 'collision' && impacts) {
    const passed = sub(impacts.count, select(less(now.offset, impacts.offset), 1, 0));
    return {
      passed: select(less(age, 0), 0, passed),
      ageAt: () => add(ageAtTick(parent, now), impacts.offset),
    };
  }
  const at = on === 'birth' ? 0 : end;
  // The children of a death appear just as their parent vanishes.
  return { passed: select(and(atMost(0, end), atMost(lastLivingAge(at), age)), 1, 0), ageAt: () => at };
}

/** Births at a rate that may change from tick to tick. The parent stores the rate's integral up to the current tick. */
function pacedSpawnSource(
  parent: Lowered,
  delay: number,
  reached: F32,
  paceIn: (tick: Instant) => F32,
  isLong: boolean,
): Pick<SpawnSource, 'passed' | 'ageAt'> {
  const { state, present, context, motionModel } = parent;
  const { start, age } = stepStart(context.graph, motionModel.birth);
  const added = mul(paceIn({ tick: isub(start.tick, 1), offset: 0 }), min(max(sub(age, delay), 0), TICK));
  const { words, next, value: integral } = integralOf(state, added, isLong);
  state.define(words, [0, 0], next);

  const pace = paceIn(present.now);
  const since = max(ageAtTick(parent, present.now), delay);
  const total = add(integral, mul(pace, sub(reached, since)));
  return {
    passed: select(less(reached, sub(since, 1e-4)), 0, roundsBefore(total, isLong)),
    ageAt: (round) => add(since, min(TICK, max(0, div(sub(round, integral), pace)))),
  };
}

/** A local-space parent moves with the instance, and so leaves its world-space children behind. */
export function isLeftBehind(parent: Lowered, child: Context): boolean {
  return parent.context.file.space === 'local' && child.file.space !== 'local';
}

/** A particle's displacement in its own frame during one tick, and for how many seconds of that tick it is alive. */
function chordOf(parent: Lowered, tick: Instant): { way: Vector; seconds: F32 } {
  const at = parent.motionModel.wrap?.unwrappedAt ?? parent.motionModel.at;
  const [start, end] = [max(ageAtTick(parent, tick), 0), add(ageAtTick(parent, tick), TICK)];
  return {
    way: minus(at(end, TICK).local.position, at(start, 0).local.position),
    seconds: max(sub(end, start), 1e-6),
  };
}

/** The `spawn` of a child, in the graph of its parent. Each parent particle plays it with draws of its own. */
export function cyclicScheduleOf(
  { context: { graph }, motionModel }: Lowered,
  child: Context,
): CyclicSchedule {
  const draw = motionModel.birth.random('particle', `spawn of ${child.name.normalize()}`);
  return new CyclicSchedule({ ...child, graph }, toBits(draw));
}

export function lowerSpawnSources(parent: Lowered, child: Context, from: FromFile): SpawnSource[] {
  const { present, motionModel, lifetime } = parent;
  const cyclic = cyclicScheduleOf(parent, child);
  const { delay, end: duration } = cyclic;
  const timeIn = (tick: Instant['tick']) => (): F32 => timeAt({ tick, offset: TICK / 2 }, present.hour);
  // A parent's way is measured in its own frame.
  const parentUnit = parent.context.pose?.scale ?? 1;
  const amountIn = (name: 'rate' | 'perDistance', tick: Instant): F32 =>
    mul(
      cyclic.pace(name, add(ageAtTick(parent, tick), TICK / 2 - delay), timeIn(tick.tick)),
      name === 'rate' ? 1 : parentUnit,
    );
  const most = from.maxChildren ?? CHILD_BLOCK;
  const isUncapped = from.maxChildren === undefined;
  const highest = (value: F32): number => Math.max(0, upperBoundOf(value, child.params));
  /** A count reads `time` in the middle of a tick: for a burst at `age` that ends this tick, in the next. */
  const sizeOf = (
    series: BurstSeries,
    since: F32,
    age?: F32,
    event: F32 = 0,
  ): Pick<SpawnSource, 'size' | 'width' | 'countsExcess' | 'isCapped' | 'unbounded'> => {
    const { tick } = present.now;
    const endsTick =
      age === undefined ? 0 : less(add(ageAtTick(parent, present.now), TICK - INSTANT), dueBy(age));
    const time = timeIn(iselect(endsTick, iadd(tick, 1), tick));
    const size = floor(add(cyclic.count(series, since, time, toInteger(event)), 1e-4));
    const width = highest(size);
    if (isBound(width)) return { size, width, countsExcess: false };
    const unbounded = isUncapped ? ('width' as const) : undefined;
    return { size: finiteOrZero(size), width: most, countsExcess: false, isCapped: !isUncapped, unbounded };
  };
  if (from.on !== 'follow') {
    const event = eventSpawnSource(parent, from.on);
    return cyclic.allSeries().map((series) => ({
      ...(from.on === 'collision'
        ? sizeOf(series, 0, undefined, event.passed)
        : sizeOf(series, 0, event.ageAt(0))),
      ...event,
      rounds: from.on === 'collision' ? (from.maxEvents ?? 1) : 1,
    }));
  }

  const longest = Math.min(
    Math.max(0, lifetime.longest - delay),
    duration === undefined ? Infinity : highest(duration),
  );
  const age = secondsBetween(motionModel.birth.instant, present.now);
  const closes = duration === undefined ? motionModel.end : min(motionModel.end, add(delay, duration));
  const reached = lastLivingAge(min(age, closes));
  const regular = (
    time: number,
    every: number | undefined,
    until = reached,
    lag: F32 = 0,
  ): Pick<SpawnSource, 'rounds' | 'passed' | 'ageAt'> => ({
    rounds: every ? Math.max(0, Math.ceil((longest / (1 + 1e-6) - time) / every)) : 1,
    passed: every
      ? max(ceil(mul(sub(until, add(lag, delay + time)), 1 / every)), 0)
      : select(less(add(lag, delay + time), until), 1, 0),
    ageAt: (round) => add(add(lag, delay + time), mul(round, every ?? 0)),
  });
  const roundsOf = (series: BurstSeries): Pick<SpawnSource, 'rounds' | 'passed' | 'ageAt'> => {
    const { time, every, repeats, isSecond } = series;
    // A burst is there when it is due, and a rate's birth only after.
    const until = min(dueBy(age), lastLivingAge(closes));
    const even = regular(time, every, until, cyclic.lag);
    if (repeats !== undefined)
      return { ...even, rounds: Math.min(even.rounds, repeats), passed: min(even.passed, repeats) };
    if (!isSecond || !every) return even;
    const ageAt = (round: F32): F32 => add(add(cyclic.lagOf(series, round), delay + time), mul(round, every));
    const pairs = max(floor(div(sub(until, add(cyclic.lag, delay)), every)), 0);
    return { ...even, ageAt, passed: add(pairs, select(less(ageAt(pairs), until), 1, 0)) };
  };
  const spawnSources: SpawnSource[] = cyclic.allSeries().map((series) => {
    const rounds = roundsOf(series);
    const latest = rounds.ageAt(sub(rounds.passed, 1));
    // The rounds of one tick share their count.
    return {
      ...sizeOf(series, sub(latest, delay), series.every && series.every < TICK ? undefined : latest),
      ...rounds,
    };
  });

  const single = { width: 1, size: 1, countsExcess: true };
  const endless = {
    ...single,
    rounds: most,
    isCapped: !isUncapped,
    unbounded: isUncapped ? ('rounds' as const) : undefined,
  };
  const isLong = isUncapped || most > CHILD_BLOCK;
  const endlessAt = (paceIn: (tick: Instant) => F32): SpawnSource => ({
    ...endless,
    ...pacedSpawnSource(parent, delay, reached, (tick) => finiteOrZero(paceIn(tick)), isLong),
  });
  const rate = amountIn('rate', present.now);
  if (!isConstant(rate)) {
    const paceIn = (tick: Instant): F32 => max(0, amountIn('rate', tick));
    const rounds = Math.ceil(highest(rate) * longest);
    spawnSources.push(
      isBound(rounds)
        ? { ...single, ...pacedSpawnSource(parent, delay, reached, paceIn, false), rounds }
        : endlessAt(paceIn),
    );
  } else if (rate > 0) spawnSources.push({ ...single, ...regular(0, 1 / rate) });

  const perDistance = amountIn('perDistance', present.now);
  if (perDistance === 0) return spawnSources;
  if (!isLeftBehind(parent, child)) {
    const paceIn = (tick: Instant): F32 => {
      const { way, seconds } = chordOf(parent, tick);
      return max(0, div(mul(amountIn('perDistance', tick), length(way)), seconds));
    };
    return [...spawnSources, endlessAt(paceIn)];
  }
  const { way, seconds } = chordOf(parent, present.now);
  const tickAge = ageAtTick(parent, present.now);
  const stretch = { perDistance, velocity: times(way, div(1, seconds)), tickAge, opens: delay, closes };
  const travel = lowerTravel(parent, stretch, isLong);
  const ageAt = (round: F32): F32 => add(tickAge, travel.waypointOf(round).offset);
  return [...spawnSources, { ...endless, travel, passed: travel.passed, ageAt }];
}
