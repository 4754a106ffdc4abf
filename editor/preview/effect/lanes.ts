import type { CellsFile, EmitterFile } from 'iskra';
import { endsOf, longestWith, UNIFORMS, type EmitterPlan, type LoadedFile } from 'iskra/tools';
import { clamp } from '../../clamp.js';
import { constantScope, Constants, type ParamNumbers } from './constants.js';

export interface Burst {
  readonly time: number;
  readonly every: number | undefined;
}

/** One emitter's row of the timeline: when it is active, and how many particles it has. All are bounds, not counts. */
export interface Lane {
  readonly name: string;
  readonly parent: Lane | undefined;
  /** Its first birth and its last, which is infinite if there is none. */
  readonly first: number;
  readonly last: number;
  readonly shortestLife: number;
  readonly longestLife: number;
  /** Only for a root emitter. A sub-emitter's bursts repeat for each parent particle. */
  readonly bursts: readonly Burst[];
  /** It has births between its bursts. */
  readonly flows: boolean;
  /** It has no births but those of `emit`. */
  readonly waits: boolean;
  /** It has no births unless the source moves. */
  readonly needsMotion: boolean;
  /** The living particles of one source: the instance, or a particle of the parent. */
  readonly alive: number;
  /** A root's births a second, if they may reach `maxParticles`. A seek then looks at every one. */
  readonly cappedRate: number;
}

type Own = Omit<Lane, 'name' | 'parent'>;

/** A rate may depend on time, so its peak is looked for at these seconds. */
const MOMENTS = [0, 0.1, 0.3, 0.7, 1.3, 2.9, 6.1, 10, 30, 60];
/** An expression has no infinity, so a `duration` of this many seconds stands for it. */
const ENDLESS = 1e9;
/** The most repeats of a burst that are marked one by one. */
const MOST_MARKS = 256;
/** About as far as the source is dragged within a life. */
const DRAGGED_UNITS = 10;

function surveyParticles(file: EmitterFile, plan: EmitterPlan, params: ParamNumbers): Own {
  const { spawn = {}, attributes, maxParticles = Infinity } = file;
  const [shortestCycle, longestCycle] = endsOf(spawn.cycle);
  const cycle = (shortestCycle + longestCycle) / 2;
  const scopeAt = (time: number, i: number) => {
    const cycleLife = i / (MOMENTS.length - 1);
    const ofCycle = { cycleLife, cycleTime: cycle ? cycleLife * cycle : time, cycleLength: cycle };
    return constantScope(params, { time, attributes: ofCycle, random: () => 1 });
  };
  const peak = (config: Record<string, unknown>, key: string): number =>
    Math.max(0, ...MOMENTS.map((time, i) => new Constants(config, scopeAt(time, i)).number(key)));
  const longestLife = longestWith(
    plan.lifetime,
    [...Array(UNIFORMS.params).fill(0), ...[...params.values()].flat()],
    UNIFORMS.params,
  );
  const lowest = new Constants(file, constantScope(params, { attributes, random: () => 0 }));

  const { rate, perDistance, cycles = Infinity } = spawn;
  const [delay, longestDelay] = endsOf(spawn.delay);
  const open = spawn.duration === undefined ? Infinity : peak(spawn, 'duration');
  const run = Math.min(open < ENDLESS ? open : Infinity, cycle || Infinity);
  const duration = cycle ? cycle * cycles : run;
  const bursts = (spawn.bursts ?? [])
    .flatMap((burst) => {
      const { time = 0, every, repeats = Infinity, restarts = true } = burst;
      if (cycle && !restarts) return burst;
      if (!every || (!cycle && repeats === Infinity)) return { ...burst, every: cycle || every };
      const length = Math.min(repeats, Math.ceil((run - time) / every));
      // So many are as good as endless.
      if (length > MOST_MARKS) return burst;
      return Array.from({ length }, (_, i) => ({
        ...burst,
        time: time + i * every,
        every: cycle || undefined,
      }));
    })
    .filter(({ time = 0, restarts = true }) => time <= (restarts ? run : duration));
  const flows = Boolean(rate || perDistance);
  const waits = !flows && !spawn.bursts?.length;
  const times = bursts.map(({ time = 0 }) => time).sort((a, b) => a - b);
  const window = Math.min(longestLife, duration);
  const goesOn = flows || bursts.some(({ every }) => every);
  const alive = bursts.reduce(
    (sum, burst) => sum + peak(burst, 'count') * (burst.every ? Math.max(1, window / burst.every) : 1),
    peak(spawn, 'rate') * window + peak(spawn, 'perDistance') * DRAGGED_UNITS,
  );
  const steadyRate = (): number =>
    bursts.reduce(
      (sum, burst) => sum + peak(burst, 'count') / (burst.every ?? Infinity),
      peak(spawn, 'rate'),
    );
  return {
    first: delay + (flows ? 0 : (times[0] ?? 0)),
    last: waits ? Infinity : longestDelay + (goesOn ? duration : (times.at(-1) ?? 0)),
    shortestLife: clamp(lowest.number('lifetime', 1), 0, longestLife),
    longestLife,
    bursts: bursts.map(({ time = 0, every }) => ({ time: delay + time, every })),
    flows,
    waits,
    needsMotion: Boolean(perDistance) && !rate && bursts.length === 0,
    alive: Math.min(waits ? 1 : alive, maxParticles),
    cappedRate: alive > maxParticles ? steadyRate() : 0,
  };
}

function surveyCells(file: CellsFile, life: number, burnTime: number, params: ParamNumbers): Own {
  const alive = new Constants(file, constantScope(params)).number('streams', 3) * file.levels.length;
  const lives = { shortestLife: life, longestLife: life };
  return {
    first: 0,
    last: burnTime,
    ...lives,
    bursts: [],
    flows: true,
    waits: false,
    needsMotion: false,
    alive,
    cappedRate: 0,
  };
}

/** Moves a child's schedule to the span in which its parent's events can come. */
function afterParent(own: Own, parent: Lane, { on, maxEvents = 1 }: NonNullable<EmitterFile['from']>): Own {
  const latest = parent.last + (on === 'birth' ? 0 : parent.longestLife);
  // Children that outlive their parents pile up from several generations of them.
  const overlap = Math.min(own.longestLife, parent.last - parent.first);
  const generations =
    on !== 'follow' && parent.longestLife > 0 ? Math.max(1, overlap / parent.longestLife) : 1;
  return {
    ...own,
    first: parent.first + (on === 'death' ? parent.shortestLife : 0) + own.first,
    last: on === 'follow' ? Math.min(latest, parent.last + own.last) : latest + own.last,
    bursts: [],
    flows: true,
    needsMotion: false,
    alive: own.alive * generations * (on === 'collision' ? maxEvents : 1),
    cappedRate: 0,
  };
}

/** A lane for each emitter of the file. */
export function lanesOf({ file, plan }: LoadedFile, params: ParamNumbers): Lane[] {
  const prewarm = file.prewarm ?? 0;
  const lanes: Lane[] = [];
  const laneOf = (i: number): Lane => {
    if (lanes[i]) return lanes[i];
    const [emitter, member] = [file.emitters[i], plan.members[i]];
    const { name } = member;
    const own = member.cells
      ? surveyCells(emitter as CellsFile, member.cells.longest, member.cells.burnTime, params)
      : surveyParticles(emitter as EmitterFile, plan.emitters[member.emitter], params);
    const { from } = emitter;
    if (from) {
      const parent = laneOf(plan.members.findIndex(({ name }) => name === from.emitter));
      return (lanes[i] = { ...afterParent(own, parent, from), name, parent });
    }
    const bursts = own.bursts.map(({ time, every }) => ({ time: time - prewarm, every }));
    const [first, last] = [own.first - prewarm, own.last - prewarm];
    return (lanes[i] = { ...own, first, last, bursts, name, parent: undefined });
  };
  return plan.members.map((_, i) => laneOf(i));
}

/** When the last particle is gone. Infinite for an endless effect. */
export const endOf = (lanes: readonly Lane[]): number =>
  Math.max(0, ...lanes.map(({ last, longestLife }) => last + longestLife));

/** For how long after its birth a particle, or any of its descendants, can be alive. */
export function memoryOf(lanes: readonly Lane[]): number {
  const subEmitter = (lane: Lane | undefined): number =>
    lane ? lane.longestLife + subEmitter(lane.parent) : 0;
  return Math.max(0, ...lanes.map(subEmitter));
}
