import { hashText } from '../../../math/hash.js';
import { HOUR, INSTANT, TICK } from '../../../math/time.js';
import { figure, Mistake, quote } from '../../../messages/wording.js';
import { abs, add, and, div, floor, iadd, imul, iselect, less, max, min, mul } from '../../ir/builder.js';
import { not, round, select, sub } from '../../ir/builder.js';
import { isConstant, type Bool, type F32, type U32 } from '../../ir/graph.js';
import { randomKey, uniform } from '../../ir/library/random.js';
import { clamp, mix, mod, saturate, toInteger } from '../../ir/library/scalar.js';
import type { Vector } from '../../ir/library/vector.js';
import { wideAdd, wideDiv, wideFloor, wideMul, wideSub } from '../../ir/library/wide.js';
import { Keys, within, type ParticleScope } from '../../modules/keys.js';
import { endsOf } from '../../schema/seconds.js';
import type { Context, Vocabulary } from '../context.js';
import { upperBoundOf } from './lifetime.js';
import { checked, spawnScope, type SpawnFile } from './schedule.js';

/** A moment in one run of a schedule. A schedule with no `cycle` has one run, which has no end. */
interface Cycle {
  readonly index: U32;
  /** Seconds since it began. Negative before the first. */
  readonly time: F32;
  readonly length: F32;
}

/** Evenly spaced rounds of one of the file's bursts. */
export interface BurstSeries {
  readonly burst: number;
  /** Of the first round, from the end of the shortest delay. */
  readonly time: number;
  readonly every?: number;
  /** Default: no end. */
  readonly repeats?: number;
  /** Every round comes `time` into a cycle, of its own. */
  readonly isOncePerCycle?: boolean;
  /** Its rounds are in the second cycle of each pair. */
  readonly isSecond?: boolean;
}

/** The most rounds of bursts in a cycle, and of those with `repeats`. */
const MAX_ROUNDS = 10_000;

/** A mere rounding counts as nothing, since the least rate lets out a birth that is due. */
const shareOfTick = (seconds: F32): F32 =>
  select(less(seconds, 10 * INSTANT), 0, saturate(div(seconds, TICK)));

/**
 * An emitter's `spawn` as functions of `since`: the seconds since the end of its shortest delay.
 *
 * Cycles of random length come in pairs, whose second is as far above the mean as the first is below. So each pair
 * starts at a known time, and any moment finds its cycle without adding up those before.
 */
export class CyclicSchedule {
  readonly file: SpawnFile;
  readonly delay: number;
  /** How much longer the delay is in this playing. */
  readonly lag: F32;
  private readonly shortest: number;
  private readonly longest: number;

  /** `key` seeds the draws of one playing. `params` says where they are read, if not in the uniforms. */
  constructor(
    private readonly context: Context,
    private readonly key: U32,
    private readonly params?: Pick<Vocabulary, 'paramWords' | 'paramOffset'>,
  ) {
    const file = (this.file = context.file.spawn ?? {});
    const [soonest, latest] = endsOf(file.delay);
    this.delay = soonest;
    this.lag = mul(this.draw('delay', 0), latest - soonest);
    [this.shortest, this.longest] = endsOf(file.cycle ?? Infinity);
    for (const name of ['delay', 'cycle'] as const) {
      const [low, high] = endsOf(file[name]);
      if (low > high) this.refuse([name], `min (${low}) is greater than max (${high})`);
    }
    if (file.cycles !== undefined && !file.cycle) this.refuse(['cycles'], 'this needs a "cycle"');
  }

  refuse(path: (string | number)[], message: string): void {
    this.context.report({ path: [...this.context.place.path, 'spawn', ...path], message });
  }

  /** When all births are over. Undefined if they never are. */
  get end(): F32 | undefined {
    const { cycle, cycles, duration } = this.file;
    if (!cycle) return duration === undefined ? undefined : add(this.lag, this.durationOf(this.cycleAt(0)));
    if (cycles === undefined) return undefined;
    const pairs = Math.floor(cycles / 2);
    return add(this.lag, add(pairs * this.pair, cycles % 2 ? this.firstOf(pairs) : 0));
  }

  get meanCycle(): number | undefined {
    return this.file.cycle ? this.pair / 2 : undefined;
  }

  /** A rate, over the tick in whose middle `since` lies. A distance is in the effect's units, and not the emitter's. */
  pace(name: 'rate' | 'perDistance', since: F32, time: () => F32): F32 {
    const scope = this.scopeIn(this.cycleAt(since), time);
    const keys = new Keys(this.file, within(this.context.place, 'spawn'), scope);
    const amount = mul(checked(keys.number(name), keys, name), this.openShare(since));
    return name === 'rate' ? amount : div(amount, this.context.pose?.scale ?? 1);
  }

  /** The bursts. One in a schedule that cycles has a series for each of its rounds in a cycle. */
  allSeries(): BurstSeries[] {
    const { bursts = [] } = this.file;
    const longestRun = upperBoundOf(this.durationOf(this.cycleAt(this.anyTime)), this.context.params);
    let total = 0;
    return bursts.flatMap(({ time = 0, every, repeats, restarts = true }, burst): BurstSeries[] => {
      const cycle = restarts && this.file.cycle;
      const open = restarts || !this.file.cycle ? Math.min(this.longest, longestRun) : Infinity;
      if (!every && (repeats ?? 1) > 1) this.refuse(['bursts', burst, 'repeats'], 'this needs an "every"');
      if (!cycle && (!every || repeats === undefined)) return [{ burst, time, every }];
      const fitting = Math.max(0, Math.ceil((open - time - INSTANT) / (every ?? Number.MAX_VALUE)));
      const rounds = Math.min(fitting, every ? (repeats ?? Infinity) : 1);
      const isSeamless = every && time < every && Math.abs(rounds * every - this.longest) < 1e-9;
      if (cycle && isSeamless && !this.isRandom && !this.hasGaps) return [{ burst, time, every }];
      if ((total += rounds) > MAX_ROUNDS) {
        const message = `the bursts come ${figure(total)} times${cycle ? ' in a cycle' : ''}; the limit is ${figure(MAX_ROUNDS)}`;
        if (total - rounds <= MAX_ROUNDS) this.refuse(['bursts', burst], message);
        return [];
      }
      if (!cycle) return [{ burst, time, every, repeats: rounds }];
      return Array.from({ length: rounds }, (_, i) => {
        const series = { burst, time: time + i * (every ?? 0), isOncePerCycle: true };
        if (!this.isRandom) return { ...series, every: this.longest };
        return [false, true].map((isSecond) => ({ ...series, every: this.pair, isSecond }));
      }).flat();
    });
  }

  /** How much later than its `time` and `every` say a round comes. */
  lagOf({ isSecond }: BurstSeries, round: F32): F32 {
    return isSecond ? add(this.lag, this.firstOf(round)) : this.lag;
  }

  /** The births of the round that comes at `since`. `event` tells apart rounds at one time in the schedule. */
  count(series: BurstSeries, since: F32, time: () => F32, event: U32 = 0): F32 {
    const config = (this.file.bursts ?? [])[series.burst];
    const runsOn = config.restarts === false && this.file.cycle;
    const isFixed = series.isOncePerCycle ?? !(series.every ?? runsOn);
    const cycle = isFixed
      ? { ...this.cycleAt(sub(since, series.time)), time: series.time }
      : this.cycleAt(since);
    const elapsed = runsOn ? sub(since, this.lag) : cycle.time;
    const repeat = config.every ? toInteger(round(div(sub(elapsed, config.time ?? 0), config.every))) : 0;
    const scope = this.scopeIn(cycle, time, iadd(repeat, event));
    const keys = new Keys(config, within(this.context.place, 'spawn', 'bursts', series.burst), scope);
    const { chance = 1 } = config;
    const fits =
      series.isOncePerCycle || (runsOn && this.hasGaps)
        ? less(add(cycle.time, INSTANT), this.openOf(cycle))
        : 1;
    return select(
      and(fits, chance < 1 ? less(keys.random('chance'), chance) : 1),
      checked(keys.number('count'), keys, 'count'),
      0,
    );
  }

  /** What a birth at `since` sees of its cycle, and the seed of that cycle's draws. */
  atBirth(since: F32, isBurst: Bool): { names: [string, () => Vector][]; key: U32 } {
    let cycle = this.cycleAt(since);
    if (this.hasGaps) {
      // A rate is even within a tick, so a cycle's first births may come just before it.
      const left = sub(cycle.length, cycle.time);
      const isEarly = and(not(isBurst), and(less(this.openOf(cycle), cycle.time), less(left, TICK)));
      cycle = this.cycleAt(wideAdd(since, select(isEarly, left, 0)));
    }
    return { names: this.namesIn(cycle), key: randomKey(this.key, cycle.index) };
  }

  private get isRandom(): boolean {
    return this.shortest < this.longest;
  }

  private get pair(): number {
    return this.shortest + this.longest;
  }

  /** Whether `duration` may end births before their cycle does. */
  private get hasGaps(): boolean {
    if (!this.file.cycle) return false;
    const duration = this.durationOf(this.cycleAt(this.anyTime));
    return !(isConstant(duration) && duration >= this.longest);
  }

  /** Stands for every moment, where only bounds are wanted. */
  private get anyTime(): F32 {
    return this.context.graph.input('f32', 'argument', 0, 0);
  }

  private draw(stream: string, cycle: U32, round: U32 = 0): F32 {
    return uniform(randomKey(randomKey(this.key, cycle), round), hashText(stream));
  }

  /** The length of the first cycle of a pair. */
  private firstOf(pair: F32): F32 {
    return mix(this.shortest, this.longest, this.draw('cycle', toInteger(pair)));
  }

  private cycleAt(since: F32): Cycle {
    const elapsed = wideSub(since, this.lag);
    if (!this.file.cycle) return { index: 0, time: elapsed, length: Infinity };
    // What happens as a cycle begins belongs to it, however an f32 rounds the time.
    const slack = min(add(INSTANT, mul(min(abs(since), HOUR), 2 ** -21)), this.shortest / 4);
    const period = this.isRandom ? this.pair : this.longest;
    const passed = wideFloor(wideDiv(wideAdd(elapsed, slack), period));
    const isBefore = less(passed, 0);
    const time = select(isBefore, elapsed, wideSub(elapsed, wideMul(passed, period)));
    const count = max(passed, 0);
    if (!this.isRandom) return { index: toInteger(count), time, length: period };
    const first = this.firstOf(count);
    const isFirst = less(add(time, slack), first);
    return {
      index: iadd(imul(toInteger(count), 2), iselect(isFirst, 0, 1)),
      time: select(isFirst, time, sub(time, first)),
      length: clamp(select(isFirst, first, sub(period, first)), this.shortest, this.longest),
    };
  }

  private durationOf(cycle: Cycle): F32 {
    const refuse = (): never => {
      throw new Mistake('a duration cannot depend on time');
    };
    const scope = this.scopeIn(cycle, refuse, 0, refuse);
    return new Keys(this.file, within(this.context.place, 'spawn'), scope).number('duration', Infinity);
  }

  /** For how long a cycle has births. */
  private openOf(cycle: Cycle): F32 {
    return this.file.duration === undefined ? cycle.length : clamp(this.durationOf(cycle), 0, cycle.length);
  }

  /** The share of the tick round `since` in which there are births. The scheduler sees to `delay` and `end`. */
  private openShare(since: F32): F32 {
    const start = sub(since, TICK / 2);
    const waited = this.lag === 0 ? 0 : clamp(sub(this.lag, start), 0, TICK);
    if (!this.hasGaps) return shareOfTick(sub(TICK, waited));
    const [first, last] = [start, add(start, TICK)].map((moment) => this.cycleAt(moment));
    const inFirst = max(sub(min(add(first.time, TICK), this.openOf(first)), first.time), 0);
    const rest = max(sub(add(first.time, TICK), first.length), 0);
    const open = this.openOf(last);
    const inLater = add(mul(floor(div(rest, last.length)), open), min(mod(rest, last.length), open));
    return shareOfTick(sub(add(inFirst, inLater), waited));
  }

  /** A file's own param or attribute keeps its name. */
  private namesIn(cycle: Cycle, refuseTime?: () => never): [string, () => Vector][] {
    const { params, file } = this.context;
    const length = (name: string): F32 => {
      if (this.file.cycle) return cycle.length;
      if (this.file.duration === undefined)
        throw new Mistake(`${quote(name)} needs a "cycle" or a "duration" in "spawn"`);
      return refuseTime?.() ?? this.durationOf(cycle);
    };
    const names = {
      cycleTime: () => [
        refuseTime?.() ?? (this.file.cycle ? clamp(cycle.time, 0, this.longest) : max(cycle.time, 0)),
      ],
      cycleLife: () => [refuseTime?.() ?? saturate(div(cycle.time, length('cycleLife')))],
      cycleLength: () => [length('cycleLength')],
    };
    return Object.entries(names).filter(([name]) => !params.has(name) && !(name in (file.attributes ?? {})));
  }

  private scopeIn(cycle: Cycle, time: () => F32, round: U32 = 0, refuseTime?: () => never): ParticleScope {
    return spawnScope(this.context, time, {
      ...this.params,
      names: new Map(this.namesIn(cycle, refuseTime)),
      random: (per, stream) => this.draw(stream, cycle.index, per === 'cycle' ? 0 : round),
    });
  }
}
