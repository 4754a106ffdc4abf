// What linking adds for children, events and cells.
import { less, or } from '../../ir/builder.js';
import { Stage, type F32, type Node, Graph, type Bool } from '../../ir/graph.js';
import { createProgram, type Program } from '../../ir/program.js';
import type { EmitterPlan, SubEmitterPlan, ScanPlan } from '../../../plan/plan.js';
import { float, type Outputs, type RecordPlan } from '../../record.js';
import type { Stored } from '../../../plan/stored.js';
import { numbered } from '../../../plan/program.js';
import { flatten, flattenValue } from '../../flatten.js';
import type { Lowered, SubEmitterLink } from '../lowered.js';
import { eventTypesOf } from './events.js';

/** Names what `next` makes of some state words by their offsets. The words before them stay as they are. */
export function travelProgramOf(
  record: RecordPlan,
  next: readonly (readonly [word: F32, value: F32])[],
): Program {
  const inRecord = (value: F32): F32 => record.programOf({ value: float(value) }).outputs.value.value as F32;
  const byOffset = new Map(
    next.map(([word, value]) => [(inRecord(word) as Node).input?.offset ?? 0, inRecord(value)]),
  );
  const { graph } = next[0][0] as Node;
  const words = Array.from({ length: Math.max(...byOffset.keys()) + 1 }, (_, offset) =>
    float(byOffset.get(offset) ?? graph.input('f32', 'record', offset, Stage.particle)),
  );
  return createProgram(Object.fromEntries(words.entries()));
}

/** Gives out the counters that follow one emitter's record, to the scans of its particles. */
class Counters {
  private count = 0;

  constructor(
    private readonly graph: Graph,
    private readonly record: RecordPlan,
  ) {}

  /** `outputs` has `counts` of them, as `passed0` and on. */
  scanOf(outputs: Outputs, counts: number): Stored<ScanPlan> {
    const firstCounter = this.record.words.length + this.count;
    this.count += counts;
    const found = this.record.programOf(outputs).outputs;
    const isNew = numbered('passed', counts).reduce<Bool>((any, name, i) => {
      const seen = this.graph.input('f32', 'record', firstCounter + i, Stage.particle);
      return or(any, less(seen, found[name].value as F32));
    }, 0);
    return {
      firstCounter,
      program: flatten(createProgram({ ...found, isNew: { type: 'bool', value: isNew } })),
    };
  }
}

/** The scans of an emitter's particles. `due` has, for each child, the one that finds its births. */
export function scansOf(
  emitter: Lowered,
  record: RecordPlan,
  children: readonly Lowered[],
  segment: Outputs | undefined,
  events: Outputs | undefined,
): { due: ReadonlyMap<Lowered, Stored<ScanPlan>>; scans: Pick<Stored<EmitterPlan>, 'segment' | 'events'> } {
  const counters = new Counters(emitter.context.graph, record);
  const dueOf = ({ due, spawnSources }: SubEmitterLink): Stored<ScanPlan> =>
    counters.scanOf(due, spawnSources.length);
  const due = new Map(children.map((child) => [child, dueOf(child.subEmitter as SubEmitterLink)]));
  const types = eventTypesOf(emitter);
  const scans = {
    segment: segment && counters.scanOf(segment, 1),
    events: events && { types, ...counters.scanOf(events, types.length) },
  };
  return { due, scans };
}

export function subEmitterPlanOf(
  { context, subEmitter }: Lowered,
  parent: number,
  due: Stored<ScanPlan>,
  { offset, lifetime }: Outputs,
): Stored<SubEmitterPlan> | undefined {
  return (
    subEmitter && {
      parent,
      spawnSources: subEmitter.spawnSources.map(({ width, rounds, countsExcess, unbounded }) => ({
        width,
        rounds,
        countsExcess,
        unbounded,
      })),
      isCapped: subEmitter.isCapped,
      due,
      admission:
        context.file.maxParticles === undefined
          ? undefined
          : {
              offset: flattenValue(offset.value as F32, 'single'),
              lifetime: flattenValue(lifetime.value as F32, 'single'),
            },
    }
  );
}
