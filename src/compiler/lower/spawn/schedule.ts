import type { EmitterFile } from '../../schema/emitter.js';
import { boundsOf } from '../../ir/bounds.js';
import { isConstant, Stage, type F32, Graph, type Bounds } from '../../ir/graph.js';
import type { Vector } from '../../ir/library/vector.js';
import { Mistake, quote } from '../../../messages/wording.js';
import { Keys, within } from '../../modules/keys.js';
import { createScope, type Context } from '../context.js';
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
  }[];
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
    bursts: bursts.map((burst) => ({ ...burst, count: storeAmount(burst.count) })),
  };
}

type SpawnFile = NonNullable<EmitterFile['spawn']>;

/** The keys of `spawn` and of each burst, which see the present params and the given `time`. */
export function spawnKeys(
  context: Context,
  time: () => F32,
): { spawn: Keys<SpawnFile>; bursts: Keys<NonNullable<SpawnFile['bursts']>[number]>[] } {
  const { graph, file } = context;
  const refuse = (what: string): never => {
    throw new Mistake(`spawn sees only params and time, not ${what}`);
  };
  const particleNames = [...BUILT_IN_NAMES, ...Object.keys(file.attributes ?? {})];
  const names = new Map(particleNames.map((name) => [name, (): Vector => refuse(quote(name))]));
  const scope = createScope(context, {
    names: names.set('time', () => [time()]),
    offers: (name) => name === 'time',
    paramWords: new Words(graph, 'uniforms', Stage.instance),
    paramOffset: UNIFORMS.params,
    random: () => refuse('random values'),
    progress: () => refuse('curves'),
  });
  const spawn = new Keys(file.spawn ?? {}, within(context.place, 'spawn'), scope);
  const bursts = (spawn.config.bursts ?? []).map(
    (burst, i) => new Keys(burst, within(spawn.place, 'bursts', i), scope),
  );
  return { spawn, bursts };
}

/** The schema refuses such a number, but cannot see what an expression comes to. */
function checked(amount: F32, { place, scope }: Pick<Keys<unknown>, 'place' | 'scope'>, key: string): F32 {
  if (isConstant(amount) && !(amount >= 0 && amount < Infinity))
    scope.report([...place.path, key], new Mistake(`this is ${amount}, which counts as 0`), true);
  return amount;
}

export function lowerSchedule(context: Context): Schedule {
  const { spawn, bursts } = spawnKeys(context, () =>
    new Words(context.graph, 'argument', Stage.instance).float(0),
  );
  const amount = (key: 'rate' | 'perDistance' | 'duration'): F32 | undefined =>
    spawn.config[key] === undefined ? undefined : checked(spawn.number(key), spawn, key);
  const duration = amount('duration');
  if (duration !== undefined && changesWithTime(duration))
    spawn.refuse(['duration'], 'a duration cannot depend on time');
  return {
    delay: spawn.config.delay ?? 0,
    rate: spawn.config.rate === 0 ? undefined : amount('rate'),
    perDistance: spawn.config.perDistance === 0 ? undefined : amount('perDistance'),
    duration,
    bursts: bursts.map((burst) => ({
      time: burst.config.time ?? 0,
      every: burst.config.every,
      count: checked(burst.number('count'), burst, 'count'),
    })),
  };
}
