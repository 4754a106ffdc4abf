import { Evaluator } from '../ir/evaluate.js';
import { Stage } from '../ir/graph.js';
import type { Vector } from '../ir/library/vector.js';
import { Mistake, quote } from '../language/wording.js';
import { Keys, within } from '../modules/keys.js';
import { createMoment, type Context } from './context.js';
import { Words } from './inputs.js';
import { ROW } from './layout.js';
import { BUILT_IN_NAMES } from './names.js';

/** A number of `spawn`, worked out on the host from an instance's params. */
export class Amount {
  readonly changesWithTime: boolean;
  private readonly inputs = { row: [] as ArrayLike<number>, argument: [0.5] };

  constructor(private readonly evaluator: Evaluator) {
    this.changesWithTime = evaluator.reads('argument');
  }

  /** What is negative or no number counts as 0. */
  at(row: ArrayLike<number>, time: number): number {
    this.inputs.row = row;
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
  readonly rate: Amount | undefined;
  readonly perDistance: Amount | undefined;
  readonly bursts: readonly BurstPlan[];
  readonly duration: Amount | undefined;
}

export function lowerSchedule(context: Context): SchedulePlan {
  const { graph, file } = context;
  const refuse = (what: string): never => {
    throw new Mistake(`spawn sees only params and time, not ${what}`);
  };
  const particleNames = [...BUILT_IN_NAMES, ...Object.keys(file.attributes ?? {})];
  const names = new Map(particleNames.map((name) => [name, (): Vector => refuse(quote(name))]));
  const moment = createMoment(context, {
    names: names.set('time', () => new Words(graph, 'argument', Stage.instance).vector(0, 1)),
    paramWords: new Words(graph, 'row', Stage.instance),
    paramSlot: ROW.params,
    random: () => refuse('random values'),
    progress: () => refuse('curves'),
  });

  const spawn = new Keys(file.spawn ?? {}, within(context.place, 'spawn'), moment);
  const amount = (key: 'rate' | 'perDistance' | 'duration'): Amount | undefined =>
    spawn.config[key] === undefined ? undefined : new Amount(new Evaluator(spawn.number(key)));
  const duration = amount('duration');
  if (duration?.changesWithTime) spawn.refuse(['duration'], 'a duration cannot depend on time');
  return {
    rate: spawn.config.rate === 0 ? undefined : amount('rate'),
    perDistance: spawn.config.perDistance === 0 ? undefined : amount('perDistance'),
    duration,
    bursts: (spawn.config.bursts ?? []).map((burst, i) => ({
      time: burst.time ?? 0,
      every: burst.every,
      count: new Amount(
        new Evaluator(new Keys(burst, within(spawn.place, 'bursts', i), moment).number('count')),
      ),
    })),
  };
}
