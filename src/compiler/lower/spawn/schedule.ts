import type { EmitterFile } from '../../schema/emitter.js';
import { boundsOf, hull } from '../../ir/bounds.js';
import { Evaluator } from '../../../plan/evaluator.js';
import { Stage, type F32 } from '../../ir/graph.js';
import type { Vector } from '../../ir/library/vector.js';
import { Mistake, quote } from '../../../messages/wording.js';
import { longSum } from '../../../math/long-sum.js';
import { HOUR, TICK } from '../../../math/time.js';
import { Keys, within } from '../../modules/keys.js';
import { createMoment, type Context } from '../context.js';
import { Words } from '../inputs.js';
import { UNIFORMS } from '../../../plan/layout.js';
import { BUILT_IN_NAMES } from '../names.js';

/** A number of `spawn`, worked out on the host from an instance's params. */
export class Amount {
  readonly changesWithTime: boolean;
  private readonly evaluator: Evaluator;
  private readonly bounds: ReturnType<typeof boundsOf>;
  private readonly inputs = { uniforms: [] as ArrayLike<number>, argument: [0.5] };

  constructor(value: F32) {
    this.evaluator = new Evaluator(value);
    this.bounds = boundsOf(value);
    this.changesWithTime = this.evaluator.reads('argument');
  }

  /** Bounds it with these params, for the first hour and up to the time `until`. */
  most(uniforms: ArrayLike<number>, until = 0): number {
    if (!this.changesWithTime) return this.at(uniforms, 0);
    const [, high] = this.bounds(({ source, offset }) =>
      source === 'uniforms' ? hull(uniforms[offset]) : [0, Math.max(HOUR, until + 1)],
    );
    // A library function may pass its bounds by a rounding.
    return Math.max(0, high) * (1 + 1e-6);
  }

  /** Its integral over `count` ticks from `first`, each at its value in the middle. */
  integral(uniforms: ArrayLike<number>, first: number, count: number): number {
    return longSum((tick) => this.at(uniforms, (first + tick + 0.5) * TICK), count) * TICK;
  }

  /** What is negative or no number counts as 0. */
  at(uniforms: ArrayLike<number>, time: number): number {
    this.inputs.uniforms = uniforms;
    this.inputs.argument[0] = time;
    const value = this.evaluator.run(this.inputs);
    return value > 0 && value < Infinity ? value : 0;
  }
}

export interface BurstPlan {
  readonly time: number;
  readonly count: Amount;
  readonly every: number | undefined;
}

export interface SchedulePlan {
  /** Bursts and the duration count from here. */
  readonly delay: number;
  readonly rate: Amount | undefined;
  readonly perDistance: Amount | undefined;
  readonly bursts: readonly BurstPlan[];
  readonly duration: Amount | undefined;
}

export const NO_SCHEDULE: SchedulePlan = {
  delay: 0,
  rate: undefined,
  perDistance: undefined,
  bursts: [],
  duration: undefined,
};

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
  const moment = createMoment(context, {
    names: names.set('time', () => [time()]),
    paramWords: new Words(graph, 'uniforms', Stage.instance),
    paramOffset: UNIFORMS.params,
    random: () => refuse('random values'),
    progress: () => refuse('curves'),
  });
  const spawn = new Keys(file.spawn ?? {}, within(context.place, 'spawn'), moment);
  const bursts = (spawn.config.bursts ?? []).map(
    (burst, i) => new Keys(burst, within(spawn.place, 'bursts', i), moment),
  );
  return { spawn, bursts };
}

export function lowerSchedule(context: Context): SchedulePlan {
  const { spawn, bursts } = spawnKeys(context, () =>
    new Words(context.graph, 'argument', Stage.instance).float(0),
  );
  const amount = (key: 'rate' | 'perDistance' | 'duration'): Amount | undefined =>
    spawn.config[key] === undefined ? undefined : new Amount(spawn.number(key));
  const duration = amount('duration');
  if (duration?.changesWithTime) spawn.refuse(['duration'], 'a duration cannot depend on time');
  return {
    delay: spawn.config.delay ?? 0,
    rate: spawn.config.rate === 0 ? undefined : amount('rate'),
    perDistance: spawn.config.perDistance === 0 ? undefined : amount('perDistance'),
    duration,
    bursts: bursts.map((burst) => ({
      time: burst.config.time ?? 0,
      every: burst.config.every,
      count: new Amount(burst.number('count')),
    })),
  };
}
