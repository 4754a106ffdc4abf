// A loop is one period of births, played by copies that start a period apart. Each copy has its own clock and the
// same seed, so after a period each is exactly where the one before it was, whatever its particles do.
import { isDrawnAs } from '../../compiler/schema/draw.js';
import type { EmitterFile } from '../../compiler/schema/emitter.js';
import type { EffectFile } from '../../compiler/schema/effect.js';
import type { Effect } from '../../runtime/effect.js';
import type { Settings } from '../settings.js';
import { measureCaps, thin } from './caps.js';
import { DISSOLVE } from './dissolve.js';
import { type ClassifiedSource, loopModeOf, flows, isShortLived, isSteady } from './modes.js';
import { Notes } from './notes.js';
import { type Cut, cutCells, cutParticles, silence } from './one-period.js';
import { withoutSingleCycles } from './single-cycle.js';
import { findSources, type Source } from './sources.js';
import { loopTime } from './time.js';
import { LONGEST_SETTLING } from './trend.js';
import type { Part, Parts } from '../parts.js';

/**
 * Seconds. A cell emitter shows a beat at its very moment, except its first. So that the beat between two copies
 * is not missed, the copies run this much ahead.
 */
const BEAT_LEAD = 1e-4;

export async function planLoop(
  file: EffectFile,
  effect: Effect,
  settings: Settings,
  { load, note }: { load(file: EffectFile): Promise<Effect>; note(text: string): void },
): Promise<Parts> {
  const notes = new Notes(note);
  const period = settings.duration;
  const found = findSources(file, effect, settings);
  const steady = isSteady(found, period);
  const shares = await measureCaps(
    effect,
    found.filter((source) => flows(source, period) && isShortLived(source, period)),
    settings,
  );
  const sources = found.map((source): ClassifiedSource => {
    const share = shares.get(source.name) ?? 1;
    const capped = source.rate ? { ...source, rate: source.rate * share, pace: source.pace * share } : source;
    return { ...capped, loopMode: loopModeOf(capped, period, steady) };
  });
  for (const { name, loopMode } of sources) notes.loopMode(name, loopMode);

  const cut = { period, from: file.prewarm ?? 0, keepsOneOffs: !steady };
  const standingAge = ageOfStanding(sources, cut.from, period);
  const partsOf = (whole: EffectFile, told = new Notes()): Parts => {
    const thinned = whole.emitters.map((emitter, place) => {
      const share = shares.get(effect.emitters[place].name);
      return share ? thin(emitter as EmitterFile, share) : emitter;
    });
    return {
      main: repeatedPart({ ...whole, emitters: thinned }, sources, cut, told),
      standing: standingPart(whole, sources, standingAge),
    };
  };
  const timed = withoutSingleCycles(file, sources);
  return partsOf(
    await loopTime({ file: timed, effect, sources, settings, standingAge, notes, partsOf, load }),
    notes,
  );
}

function repeatedPart(
  file: EffectFile,
  sources: ClassifiedSource[],
  cut: Omit<Cut, 'onRetime'>,
  notes: Notes,
): Part {
  const { period } = cut;
  const emitters = [...file.emitters];
  const ribbons: string[] = [];
  const copies = new Set([0]);
  let lead = 0;
  const show = (from: number, length: number): void => {
    const first = Math.floor(from / period);
    for (let i = 0; i <= Math.ceil(length / period); i++) copies.add(first + i);
  };

  for (const source of sources) {
    const { name, place, loopMode, onset, length, life, trend, oneOffs } = source;
    const emitter = emitters[place];
    const onRetime = (was: number, is: number): void => notes.retimedBirths(name, was, is);
    if (loopMode === 'cut' && oneOffs.length > 0 && !cut.keepsOneOffs)
      notes.droppedOneOff(name, emitter.type === 'cells' ? 'patch' : 'burst');
    if (loopMode === 'repeat') show(onset, length + life);
    else if (loopMode !== 'cut') emitters[place] = silence(emitter);
    else if (emitter.type === 'cells') {
      const cells = (emitters[place] = cutCells(emitter, { ...cut, onRetime }));
      lead = BEAT_LEAD;
      show(0, period + cells.levels.length * (cells.levelTime ?? 0));
    } else {
      const { spawn } = (emitters[place] = cutParticles(emitter, source, { ...cut, onRetime }));
      const from = spawn.delay;
      show(from, period + life);
      if (trend && !trend.settles && !trend.repeatsBadly) notes.repeatsBirths(name, from, from + period);
      if (isDrawnAs(emitter, 'ribbon')) ribbons.push(name);
    }
  }
  const ages = [...copies].sort((a, b) => b - a).map((copy) => copy * period + lead);
  return { file: { ...file, emitters }, ages, ribbons };
}

function standingPart(file: EffectFile, sources: ClassifiedSource[], age: number): Part | undefined {
  if (!sources.some(({ loopMode }) => loopMode === 'stand')) return undefined;
  const emitters = [...file.emitters];
  for (const { place, loopMode } of sources)
    if (loopMode !== 'stand') emitters[place] = silence(emitters[place]);
  return { file: { ...file, emitters }, ages: [age] };
}

function ageOfStanding(sources: ClassifiedSource[], prewarm: number, period: number): number {
  const settledAt = ({ onset, pace, life, afterlife }: Source): number => {
    // A stream is full after a lifetime. A lone particle waits for its children, but must last out the loop.
    const wait = pace * life > 1 ? life : Math.min(afterlife, Math.max(0, life / 2 - period));
    return onset + Math.min(wait, LONGEST_SETTLING);
  };
  return (
    Math.max(prewarm, ...sources.filter(({ loopMode }) => loopMode === 'stand').map(settledAt)) +
    DISSOLVE * period
  );
}
