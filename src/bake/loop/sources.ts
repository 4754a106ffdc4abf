import { hashSeed } from '../../math/hash.js';
import type { Amount } from '../../plan/amount.js';
import { UNIFORMS } from '../../plan/layout.js';
import { type EffectPlan, familyOf } from '../../plan/plan.js';
import type { CellsFile } from '../../compiler/schema/cells.js';
import type { EffectFile } from '../../compiler/schema/effect.js';
import type { EmitterFile } from '../../compiler/schema/emitter.js';
import { endsOf } from '../../compiler/schema/seconds.js';
import { withParams } from '../../runtime/arguments.js';
import type { Effect } from '../../runtime/effect.js';
import { sampleUniforms, timesBetween } from '../choreography/samples.js';
import type { Settings } from '../settings.js';
import { type Trend, trendOf, type Window } from './trend.js';
import { longestWith } from '../../plan/lifetime.js';

/** An emitter with no parent that makes births, as it is with the params of this bake. Times are in seconds. */
export interface Source {
  readonly name: string;
  /** Its place in the file. */
  readonly place: number;
  /** The names of it and its descendants. */
  readonly family: readonly string[];
  /** When its births begin, and how long they go on. */
  readonly onset: number;
  readonly length: number;
  /** That of its schedule. */
  readonly duration?: number;
  /** How long a particle and its descendants may show, and how much of that is theirs. */
  readonly life: number;
  readonly afterlife: number;
  /** How often births recur: 0 where they do not, and infinite where `time` decides. */
  readonly pace: number;
  /** Absent where `time` or a choreography decides. */
  readonly rate?: number;
  /** There if the births that recur depend on `time`. */
  readonly trend?: Trend;
  /** The places in the file of its bursts or patches that happen, and only once. */
  readonly oneOffs: readonly number[];
}

type Timing = Omit<Source, 'name' | 'place'>;

export const USUAL_LEVEL_TIME = 0.1;

/** The uniforms at moments all round the loop. With no choreography, one stands for all. */
type Moments = readonly ArrayLike<number>[];

function lifeOf(plan: EffectPlan, emitter: number, moments: Moments): { life: number; afterlife: number } {
  const { lifetime, children } = plan.emitters[emitter];
  const afterlife = Math.max(
    0,
    ...children.map((child) => lifeOf(plan, child, moments).life),
    ...plan.members.map((member) => (member.cells && member.parent === emitter ? member.cells.longest : 0)),
  );
  const own = Math.max(...moments.map((uniforms) => longestWith(lifetime, uniforms, UNIFORMS.params)));
  return { life: own + afterlife, afterlife };
}

function timeParticles(
  plan: EffectPlan,
  emitter: number,
  moments: Moments,
  loop: Window,
  { spawn = {} }: EmitterFile,
): Timing | undefined {
  const { schedule, subEmitter } = plan.emitters[emitter];
  if (subEmitter) return undefined;
  const [uniforms] = moments;
  const valuesOf = (amount?: Amount): number[] => moments.map((each) => amount?.at(each, loop.from) ?? 0);
  const moves = moments.some((each) =>
    [0, 1, 2].some((i) => each[UNIFORMS.origin + i] !== uniforms[UNIFORMS.origin + i]),
  );
  const leavesTrail = moves && schedule.perDistance !== undefined;
  const [soonest, latest] = endsOf(spawn.delay);
  const duration = schedule.duration?.at(uniforms, 0) ?? Infinity;
  const bursts = schedule.bursts.filter(
    ({ time, count }) => time < duration && (count.changesWithTime || valuesOf(count).some(Boolean)),
  );
  const amounts = [schedule.rate ?? [], ...bursts.map(({ every, count }) => (every ? count : []))].flat();
  const changing = amounts.filter(({ changesWithTime }) => changesWithTime);
  const trend =
    changing.length > 0 && !spawn.cycle
      ? trendOf(
          changing.map((amount) => (time) => amount.at(uniforms, time)),
          schedule.delay,
          duration,
          loop,
          changing.length < amounts.length,
        )
      : undefined;
  const isUnsettled =
    (schedule.rate?.changesWithTime && !trend?.settles) || new Set(valuesOf(schedule.rate)).size > 1;
  const rate = isUnsettled ? undefined : (schedule.rate?.at(uniforms, trend?.from ?? 0) ?? 0);
  if (rate === 0 && bursts.length === 0 && !leavesTrail) return undefined;
  const stream = leavesTrail ? Infinity : (rate ?? Infinity);
  const pace = bursts.reduce((most, { every }) => Math.max(most, every ? 1 / every : 0), stream);
  const first = bursts.reduce((least, { time }) => Math.min(least, time), stream === 0 ? Infinity : 0);
  const last = pace > 0 ? duration : bursts.reduce((most, { time }) => Math.max(most, time), 0);
  return {
    family: familyOf(plan, emitter).map((member) => plan.emitters[member].name),
    onset: schedule.delay + first,
    length: last - first + latest - soonest,
    duration,
    ...lifeOf(plan, emitter, moments),
    pace,
    rate,
    trend,
    oneOffs: bursts.filter(({ every }) => !every).map((burst) => schedule.bursts.indexOf(burst)),
  };
}

/** Only a source at full strength recurs: a fade happens once. */
function fullStrength({ duration, fade, streams }: CellsFile): number {
  return streams === 0 ? 0 : (duration ?? (fade === undefined ? Infinity : 0));
}

export function findSources(
  file: EffectFile,
  effect: Effect,
  { params, duration, seed, choreography }: Settings,
): Source[] {
  const { plan } = effect;
  const moments = choreography
    ? sampleUniforms(plan, choreography, params, timesBetween(0, duration))
    : [[...Array<number>(UNIFORMS.params).fill(0), ...withParams(plan.params, effect.sharedParams, params)]];
  // A schedule may draw its amounts.
  for (const uniforms of moments) uniforms[UNIFORMS.seed] = hashSeed(seed);

  const timingOf = (place: number): Timing | undefined => {
    const member = plan.members[place];
    if (!member.cells)
      return timeParticles(
        plan,
        member.emitter,
        moments,
        { from: file.prewarm ?? 0, period: duration },
        file.emitters[place] as EmitterFile,
      );
    const cells = file.emitters[place] as CellsFile;
    if (cells.from) return undefined;
    const pace = fullStrength(cells) > duration ? 1 / (cells.levelTime ?? USUAL_LEVEL_TIME) : 0;
    const { burnTime, longest } = member.cells;
    const oneOffs = [...(cells.patches ?? []).keys()];
    return { family: [], onset: 0, length: burnTime, life: longest, afterlife: 0, pace, oneOffs };
  };
  return plan.members.flatMap(({ name }, place) => {
    const timing = timingOf(place);
    return timing ? [{ name, place, ...timing }] : [];
  });
}
