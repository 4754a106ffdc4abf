// Decides what a loop does about `time`: which emitters need a periodic clock, and which moments it shows.
import type { EmitterFile } from '../../compiler/schema/emitter.js';
import type { EffectFile } from '../../compiler/schema/effect.js';
import { readsTime } from '../../compiler/schema/time-expressions.js';
import { withParams } from '../../runtime/arguments.js';
import type { Effect } from '../../runtime/effect.js';
import type { Settings } from '../settings.js';
import type { ClassifiedSource } from './modes.js';
import type { Notes } from './notes.js';
import {
  fitScrollAndTumble,
  type LoopClock,
  makePeriodic,
  shiftTime,
  swayFields,
  SWING,
  type Wraps,
} from './periodic-time.js';
import { isAlike, type Outcome, Trial } from './trial.js';
import type { Parts } from '../parts.js';

/** Seconds after the start, at which an effect that ends, fades away or grows without end is looked at. */
const EARLY = [0, 0.5, 1, 2, 4, 8, 16, 32, 64];
/** Likewise for one that goes on. They keep step with no round rhythm. */
const LATE = Array.from({ length: 12 }, (_, i) => 120 + 2.39 * i);
/** With less than this share of its most light, an effect has faded away. */
const FADED = 0.05;
/** Lights that differ by less than this share are as good as each other. */
const AS_BRIGHT = 0.1;

export interface Looping {
  readonly file: EffectFile;
  readonly effect: Effect;
  readonly sources: readonly ClassifiedSource[];
  readonly settings: Settings;
  /** The clock of the standing part at frame 0. */
  readonly standingAge: number;
  readonly notes: Notes;
  /** The loop of a file that has the same sources. */
  partsOf(file: EffectFile): Parts;
  load(file: EffectFile): Promise<Effect>;
}

/** The file with `change` made to each particle emitter in the families of `sources`. */
function mapFamilies(
  { file, effect }: Looping,
  sources: readonly ClassifiedSource[],
  change: (emitter: EmitterFile, source: ClassifiedSource, isRoot: boolean) => EmitterFile,
): EffectFile {
  const emitters = file.emitters.map((emitter, place) => {
    const source = sources.find(({ family }) => family.includes(effect.emitters[place].name));
    return source && emitter.type !== 'cells' ? change(emitter, source, place === source.place) : emitter;
  });
  return { ...file, emitters };
}

/** The `spawn` of a source is left as it is: its trend decides about that. */
const butSpawn = (emitter: EmitterFile, isRoot: boolean, change: (emitter: EmitterFile) => EmitterFile) =>
  isRoot ? { ...change({ ...emitter, spawn: undefined }), spawn: emitter.spawn } : change(emitter);

/** Tries the file that `fileWith` gives for the name of a new param. */
async function tryOut<Result>(
  { file, settings, partsOf, load }: Looping,
  fileWith: (param: string) => EffectFile,
  use: (trial: Trial) => Result,
): Promise<Result> {
  const text = JSON.stringify(file);
  let param = 'from';
  while (text.includes(param)) param += '_';
  const params = { ...file.params, [param]: { default: 0, min: 0, max: 1e9 } };
  const trial = await Trial.open(partsOf({ ...fileWith(param), params }), param, settings, load);
  try {
    return use(trial);
  } finally {
    trial.dispose();
  }
}

/** The emitters that show what a source does. Cells may ride on its particles. */
const shownBy = ({ effect }: Looping, { family }: ClassifiedSource): string[] =>
  effect.plan.members.flatMap((member) => {
    const emitter = member.cells ? member.parent : member.emitter;
    return emitter !== undefined && family.includes(effect.plan.emitters[emitter].name) ? member.name : [];
  });

/** Those of `sources` that look otherwise some periods later. */
async function findChanging(
  looping: Looping,
  sources: readonly ClassifiedSource[],
): Promise<ClassifiedSource[]> {
  const { file, effect, settings } = looping;
  const readers = sources.filter(({ family, place }) =>
    file.emitters.some(
      (emitter, i) =>
        family.includes(effect.emitters[i].name) &&
        readsTime(i === place ? ({ ...emitter, spawn: undefined } as EmitterFile) : emitter),
    ),
  );
  if (readers.length === 0) return [];
  const shifted = (by: string) =>
    mapFamilies(looping, readers, (emitter, _, isRoot) =>
      butSpawn(emitter, isRoot, (rest) => shiftTime(rest, by)),
    );
  const periods = [0, 1, Math.ceil(LATE[0] / settings.duration)];
  const [now, ...later] = await tryOut(looping, shifted, (trial) =>
    periods.map((count) => trial.play(count * settings.duration)),
  );
  return readers.filter((source) => !later.every((then) => isAlike(now, then, shownBy(looping, source))));
}

/** The time from which a swinging clock shows the effect as it mostly is, or else at its brightest. */
function chooseWindow(
  trial: Trial,
  sources: readonly ClassifiedSource[],
  sawteeth: readonly Wraps[],
  { file, settings }: Looping,
): number {
  const span = SWING * settings.duration;
  // A swing across a wrap would make its jump twice in each period, once backwards.
  const isSmooth = (from: number): boolean => !sawteeth.some((wraps) => wraps(from, from + span));
  const pastWraps = (from: number): number => [from, from + span, from + 2 * span].find(isSmooth) ?? from;
  const start = Math.max(file.prewarm ?? 0, Math.min(...sources.map(({ onset }) => onset)));
  const end = Math.max(
    ...sources.map(({ onset, length, life, loopMode }) => onset + length + (loopMode === 'stand' ? life : 0)),
  );
  const look = (offsets: number[]) =>
    offsets
      .filter((offset) => offset === 0 || start + offset + span <= end)
      .map((offset): Outcome & { from: number } => ({ from: start + offset, ...trial.play(start + offset) }));
  // What grows without end has no usual state, and would be costly to look for one in.
  const soon = pastWraps(start + settings.duration);
  if (sources.some(({ trend }) => trend?.grows)) return soon;

  const [early, late] = [look(EARLY), look(LATE)];
  const most = Math.max(...early.map(({ light }) => light));
  const usual = late.reduce((sum, { light }) => sum + light / late.length, 0);
  if (usual <= FADED * most) {
    const bright = early.filter(({ light }) => light >= (1 - AS_BRIGHT) * most).map(({ from }) => from);
    return bright.find(isSmooth) ?? pastWraps(bright[0] ?? start);
  }
  const rises = late.every(({ light }, i) => i === 0 || light > late[i - 1].light);
  if (rises && late[late.length - 1].light > (1 + AS_BRIGHT) * late[0].light) return soon;

  const error = ({ light }: Outcome): number => Math.max(AS_BRIGHT, Math.abs(light / usual - 1));
  const ranked = late.sort((a, b) => error(a) - error(b) || b.motion - a.motion).map(({ from }) => from);
  return ranked.find(isSmooth) ?? pastWraps(ranked[0]);
}

function constantsOf({ effect: { plan, sharedParams }, settings }: Looping): Map<string, number> {
  const words = withParams(plan.params, sharedParams, settings.params);
  const numbers = [...plan.params].filter(
    ([name, param]) => param.default.length === 1 && !settings.choreography?.params[name],
  );
  return new Map([['PI', Math.PI], ...numbers.map(([name, { offset }]) => [name, words[offset]] as const)]);
}

/** The file, with all that depends on `time` coming round with the period. What does so already is untouched. */
export async function loopTime(looping: Looping): Promise<EffectFile> {
  const { settings, standingAge, notes } = looping;
  // What happens anew in each period has a clock of its own, which starts with it.
  const sources = looping.sources.filter(
    ({ loopMode, trend }) => loopMode === 'stand' || (loopMode === 'cut' && !trend?.ends),
  );
  const changing = await findChanging(looping, sources);
  const constants = constantsOf(looping);
  const swinging = new Set<ClassifiedSource>();
  const sawteeth: Wraps[] = [];

  const periodic = (from: string, isFinal = false): EffectFile =>
    mapFamilies(looping, sources, (emitter, source, isRoot) => {
      const clock: LoopClock = {
        period: settings.duration,
        origin: source.loopMode === 'stand' ? standingAge : 0,
        from,
        constants,
        onSwing: () => swinging.add(source),
        onSawtooth: (wraps) => sawteeth.push(wraps),
        onRetime: (was, is) => isFinal && notes.retimedWave(source.name, was, is),
      };
      if (changing.includes(source)) emitter = butSpawn(emitter, isRoot, (rest) => makePeriodic(rest, clock));
      if (isRoot && source.loopMode === 'cut' && source.trend?.repeatsBadly)
        emitter = { ...emitter, spawn: makePeriodic(emitter.spawn, clock) };
      if (source.loopMode === 'stand') emitter = fitScrollAndTumble(emitter, clock);
      return swayFields(emitter, clock);
    });

  periodic('0');
  if (swinging.size === 0) return periodic('0', true);
  const from = await tryOut(looping, periodic, (trial) => {
    const from = chooseWindow(trial, sources, sawteeth, looping);
    const [shown, next] = [from, from + SWING * settings.duration].map((time) => trial.play(time));
    for (const source of swinging) {
      if (!isAlike(shown, next, shownBy(looping, source)))
        notes.swings(source.name, from, from + SWING * settings.duration);
    }
    return from;
  });
  return periodic(String(from), true);
}
