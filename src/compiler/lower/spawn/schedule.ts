import type { EmitterFile } from '../../schema/emitter.js';
import { boundsOf } from '../../ir/bounds.js';
import { isConstant, Stage, type F32, Graph, type Bounds } from '../../ir/graph.js';
import type { Vector } from '../../ir/library/vector.js';
import { Mistake, quote } from '../../../messages/wording.js';
import { Keys, within, type ParticleScope } from '../../modules/keys.js';
import { createScope, type Context, type Vocabulary } from '../context.js';
import { Words } from '../inputs.js';
import { UNIFORMS } from '../../../plan/layout.js';
import { BUILT_IN_NAMES } from '../names.js';
import { reachable } from '../../ir/program.js';
import type { Params } from '../../../plan/params.js';
import { paramWordsOf } from '../params.js';
import { Amount } from '../../../plan/amount.js';
import { evaluatorOf, flattenValue } from '../../flatten.js';
import type { StoredAmount, Stored } from '../../../plan/stored.js';
import type { SchedulePlan } from '../../../plan/plan.js';

/** A `SchedulePlan` in the IR. Each amount reads the params, and the time as its argument. */
export interface Schedule {
  readonly delay: number;
  readonly rate?: F32;
  readonly perDistance?: F32;
  readonly duration?: F32;
  readonly bursts: readonly {
    readonly time: number;
    readonly count: F32;
    readonly every: number | undefined;
    readonly lag?: F32;
  }[];
  /** Its amounts at their most, with one burst for each of the file's, for particles that live this long. */
  busiest?(lifetime: number): Schedule;
}

export const NO_SCHEDULE: Schedule = { delay: 0, bursts: [] };

const changesWithTime = (amount: F32): boolean =>
  reachable([amount]).some(({ input }) => input?.source === 'argument');

/** An amount under the default params. */
export function usualAmount(amount: F32, params: Params, time = 0): number {
  return new Amount(evaluatorOf(amount)).at(paramWordsOf(params).uniforms, time);
}

export function storeAmount(amount: F32): StoredAmount {
  const value = flattenValue(amount);
  if (!changesWithTime(amount)) return { value };
  const graph = new Graph();
  const [, most] = boundsOf(amount, ({ source, offset }): Bounds => {
    const given = graph.input('f32', source, offset, Stage.instance);
    return [source === 'argument' ? 0 : given, given];
  });
  return { value, bound: flattenValue(most) };
}

export function storeSchedule({
  delay,
  rate,
  perDistance,
  duration,
  bursts,
}: Schedule): Stored<SchedulePlan> {
  const store = (amount: F32 | undefined): StoredAmount | undefined =>
    amount === undefined ? undefined : storeAmount(amount);
  return {
    delay,
    rate: store(rate),
    perDistance: store(perDistance),
    duration: store(duration),
    bursts: bursts.map((burst) => ({ ...burst, count: storeAmount(burst.count), lag: store(burst.lag) })),
  };
}

export type SpawnFile = NonNullable<EmitterFile['spawn']>;

/** Whether an emitter may need a `CyclicSchedule`. That serves any schedule, so a false alarm costs only a download. */
export const needsCyclicSchedule = (file: EmitterFile): boolean =>
  /cycle|transform/.test(JSON.stringify(file)) ||
  /andom|"(min|pick|repeats|chance)"/.test(JSON.stringify(file.spawn));

/** The scope of `spawn`, which sees the present params, the given `time`, and whatever `more` adds. */
export function spawnScope(context: Context, time: () => F32, more?: Partial<Vocabulary>): ParticleScope {
  const refuse = (what: string): never => {
    throw new Mistake(`spawn sees only params and time, not ${what}`);
  };
  const particleNames = [...BUILT_IN_NAMES, ...Object.keys(context.file.attributes ?? {})];
  const seen = new Map([['time', () => [time()]], ...(more?.names ?? [])]);
  return createScope(context, {
    offers: (name) => seen.has(name),
    paramWords: new Words(context.graph, 'uniforms', Stage.instance),
    paramOffset: UNIFORMS.params,
    random: () => refuse('random values'),
    progress: () => refuse('curves with no "over"'),
    ...more,
    names: new Map([
      ...particleNames.map((name) => [name, (): Vector => refuse(quote(name))] as const),
      ...seen,
    ]),
  });
}

/** The schema refuses such a number, but cannot see what an expression comes to. */
export function checked(
  amount: F32,
  { place, scope }: Pick<Keys<unknown>, 'place' | 'scope'>,
  key: string,
): F32 {
  if (isConstant(amount) && !(amount >= 0 && amount < Infinity))
    scope.report([...place.path, key], new Mistake(`this is ${amount}, which counts as 0`), true);
  return amount;
}

export function lowerSchedule(context: Context): Schedule {
  const scope = spawnScope(context, () => new Words(context.graph, 'argument', Stage.instance).float(0));
  const spawn = new Keys(context.file.spawn ?? {}, within(context.place, 'spawn'), scope);
  const amount = (key: 'rate' | 'perDistance' | 'duration'): F32 | undefined =>
    spawn.config[key] === undefined ? undefined : checked(spawn.number(key), spawn, key);
  const duration = amount('duration');
  if (duration !== undefined && changesWithTime(duration))
    spawn.refuse(['duration'], 'a duration cannot depend on time');
  return {
    delay: (spawn.config.delay as number | undefined) ?? 0,
    rate: spawn.config.rate === 0 ? undefined : amount('rate'),
    perDistance: spawn.config.perDistance === 0 ? undefined : amount('perDistance'),
    duration,
    bursts: (spawn.config.bursts ?? []).map((config, i) => {
      const burst = new Keys(config, within(spawn.place, 'bursts', i), scope);
      return {
        time: config.time ?? 0,
        every: config.every,
        count: checked(burst.number('count'), burst, 'count'),
      };
    }),
  };
}
