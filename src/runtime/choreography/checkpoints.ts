// A birth's index counts all those before it, which depend on the whole path so far. So that a seek need not go through
// that from the start, it notes the emitters' counters on its way, and a later one goes on from there.
import type { FamilyRoot } from '../children/family-root.js';
import type { EmitterInstance } from '../emitter-instance.js';
import type { Instance } from '../instance.js';
import { RootEmitterInstance } from '../root-emitter-instance.js';

/** Seconds between two. */
const SPACING = 4;
/** Seconds more that a family is gone through: the run-up of its caps, and a sample for its counts of children. */
const FAMILY_MARGIN = 30;
const MOST_KEPT = 64;

type Counters = Pick<
  RootEmitterInstance,
  'indices' | 'born' | 'dropped' | 'streamOrigin' | 'scheduler' | 'cap'
>;

export interface Checkpoint {
  readonly time: number;
  /** For each emitter of the file: a root's counters, the whole of a cell emitter, and nothing for a child. */
  readonly saved: readonly (Counters | EmitterInstance | undefined)[];
}

/** A deep copy that keeps classes. `copies` begins with what is to be shared, each as its own copy. */
function copyOf<Value>(value: Value, copies: Map<unknown, unknown>): Value {
  if (typeof value !== 'object' || !value) return value;
  if (copies.has(value)) return copies.get(value) as Value;
  if (ArrayBuffer.isView(value)) return (value as unknown as Float64Array).slice() as Value;
  const copy = Array.isArray(value)
    ? []
    : value instanceof Map
      ? new Map()
      : Object.create(Object.getPrototypeOf(value));
  copies.set(value, copy);
  if (value instanceof Map) for (const [key, entry] of value) copy.set(key, copyOf(entry, copies));
  else for (const [key, entry] of Object.entries(value)) copy[key] = copyOf(entry, copies);
  return copy as Value;
}

export class Checkpoints {
  /** In time order. */
  private kept: Checkpoint[] = [];
  /** What the emitters refer to and do not own. */
  private readonly shared: readonly [unknown, unknown][];
  private readonly margin: number;
  /** A cell emitter's births depend on the walls, which may change unseen. */
  private readonly isUsable: boolean;

  constructor(private readonly instance: Instance) {
    const { state, effect } = instance;
    const { emitters, members } = effect.plan;
    const ofEmitters = emitters.flatMap(({ schedule, lifetime }) => [
      ...[schedule, schedule.bursts, schedule.rate, schedule.perDistance],
      lifetime.exact,
    ]);
    const ofCells = members.map(({ cells }) => cells);
    this.shared = [state, state.uniforms, ...ofEmitters, ...ofCells].map((part) => [part, part]);
    this.margin = effect.code.children ? FAMILY_MARGIN : 1;
    this.isUsable = !(effect.world.callbacks.isSolid && ofCells.some(Boolean));
  }

  clear(): void {
    this.kept = [];
  }

  /** The latest from which a seek meets every birth after `time`. */
  before(time: number): Checkpoint | undefined {
    return this.kept.findLast((checkpoint) => checkpoint.time + this.margin <= time);
  }

  /** Called after each piece of a seek. */
  pass(): void {
    const { kept, instance } = this;
    const { time } = instance.state;
    if (time % SPACING !== 0 || !this.isUsable) return;
    // Restored emitters take up the params anew, which rounds. So all do, and a seek's bits do not depend on its start.
    instance.state.paramsRevision++;
    const at = kept.findLastIndex((checkpoint) => checkpoint.time <= time) + 1;
    if (kept[at - 1]?.time === time) return;
    const saved = instance.emitterInstances.map((own, place) => {
      if (!(own instanceof RootEmitterInstance))
        return instance.effect.plan.members[place].cells && !own.follower ? own : undefined;
      const { indices, born, dropped, streamOrigin, scheduler, cap } = own;
      return { indices, born, dropped, streamOrigin, scheduler, cap };
    });
    kept.splice(at, 0, { time, saved: copyOf(saved, new Map(this.shared)) });
    if (kept.length > MOST_KEPT) this.thin(time);
  }

  /** For an instance that has just started over, with its clock at the checkpoint. */
  restore({ saved }: Checkpoint): void {
    const { emitterInstances, state } = this.instance;
    copyOf(saved, new Map(this.shared)).forEach((own, place) => {
      const fresh = emitterInstances[place];
      if (fresh instanceof RootEmitterInstance) {
        Object.assign(fresh, own);
        (fresh as Partial<FamilyRoot>).backlog?.count(fresh.born);
      } else if (own) emitterInstances[place] = own as EmitterInstance;
    });
    state.paramsRevision++;
  }

  /** Drops the one that is missed least, so that they lie ever further apart away from the present. */
  private thin(now: number): void {
    const { kept } = this;
    const gaps = kept.map(({ time }, i) =>
      kept[i + 1] ? (kept[i + 1].time - (kept[i - 1]?.time ?? 0)) / Math.abs(time - now) : Infinity,
    );
    kept.splice(gaps.indexOf(Math.min(...gaps)), 1);
  }
}
