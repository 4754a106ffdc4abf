// A loop is one period of births, played by copies that start a period apart. Each copy has its own clock and the
// same seed, so after a period each is exactly where the one before it was, whatever its particles do.
import type { EmitterFile } from '../../effect/emitter-schema.js';
import type { EffectFile } from '../../effect/schema.js';
import { quote } from '../../language/wording.js';
import type { Effect } from '../../runtime/effect.js';
import type { Part, Parts } from '../recipe.js';
import type { Settings } from '../settings.js';
import { measureCaps, thin } from './caps.js';
import { DISSOLVE } from './dissolve.js';
import { type Fate, fateOf, flows, isShortLived, isSteady } from './fates.js';
import { type Cut, cutCells, cutParticles, silence } from './one-period.js';
import { findSources, type Source } from './sources.js';
import { LONGEST_SETTLING } from './trend.js';

/** A change of rhythm by less than this share goes unremarked. */
const NOTICEABLE = 0.1;

/**
 * Seconds. A cell emitter shows a beat at its very moment, except its first. So that the beat between two copies
 * is not missed, the copies run this much ahead.
 */
const BEAT_LEAD = 1e-4;

type Note = (text: string) => void;
type Fated = Source & { readonly fate: Fate };

const seconds = (time: number): string => `${Number(time.toPrecision(3))} s`;

const NOTES: Partial<Record<Fate, string>> = {
  drop: 'is over once the effect has warmed up, so the loop leaves it out',
  stand: 'would pile up if it were repeated, so it plays once and dissolves at the end of the loop',
};

export async function planLoop(
  file: EffectFile,
  effect: Effect,
  settings: Settings,
  note: Note,
): Promise<Parts> {
  const period = settings.duration;
  const found = findSources(file, effect, settings);
  const steady = isSteady(found, period);
  const shares = await measureCaps(
    effect,
    found.filter((source) => flows(source, period) && isShortLived(source, period)),
    settings,
  );
  const sources = found.map((source): Fated => {
    const share = shares.get(source.name) ?? 1;
    const capped = source.rate ? { ...source, rate: source.rate * share, pace: source.pace * share } : source;
    return { ...capped, fate: fateOf(capped, period, steady) };
  });
  for (const { name, fate } of sources) if (NOTES[fate]) note(`${quote(name)} ${NOTES[fate]}`);

  const thinned = file.emitters.map((emitter, place) => {
    const share = shares.get(effect.emitters[place].name);
    return share ? thin(emitter as EmitterFile, share) : emitter;
  });
  const cut = { period, from: file.prewarm ?? 0, keepsOneOffs: !steady };
  return {
    main: repeatedPart({ ...file, emitters: thinned }, sources, cut, note),
    standing: standingPart(file, sources, period),
  };
}

function repeatedPart(file: EffectFile, sources: Fated[], cut: Omit<Cut, 'onRetime'>, note: Note): Part {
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
    const { name, place, fate, onset, length, life, trend, oneOffs } = source;
    const emitter = emitters[place];
    const onRetime = (was: number, is: number): void => {
      if (Math.abs(is / was - 1) > NOTICEABLE)
        note(`${quote(name)} has births every ${seconds(is)} in place of ${seconds(was)}, to fit the loop`);
    };
    if (fate === 'cut' && oneOffs.length > 0 && !cut.keepsOneOffs) {
      const kind = emitter.type === 'cells' ? 'patch' : 'burst';
      note(`a one-off ${kind} of ${quote(name)} ${NOTES.drop}`);
    }
    if (fate === 'repeat') show(onset, length + life);
    else if (fate !== 'cut') emitters[place] = silence(emitter);
    else if (emitter.type === 'cells') {
      const cells = (emitters[place] = cutCells(emitter, { ...cut, onRetime }));
      lead = BEAT_LEAD;
      show(0, period + cells.levels.length * (cells.levelTime ?? 0));
    } else {
      const { spawn } = (emitters[place] = cutParticles(emitter, source, { ...cut, onRetime }));
      const from = spawn?.delay ?? 0;
      show(from, period + life);
      if (trend && !trend.settles) {
        const span = `from ${seconds(from)} to ${seconds(from + period)}`;
        note(`the births of ${quote(name)} change with time, and the loop repeats those ${span}`);
      }
      if (emitter.draw?.type === 'ribbon') ribbons.push(name);
    }
  }
  const ages = [...copies].sort((a, b) => b - a).map((copy) => copy * period + lead);
  return { file: { ...file, emitters }, ages, ribbons };
}

function standingPart(file: EffectFile, sources: Fated[], period: number): Part | undefined {
  const standing = sources.filter(({ fate }) => fate === 'stand');
  if (standing.length === 0) return undefined;
  const emitters = [...file.emitters];
  for (const { place, fate } of sources) if (fate !== 'stand') emitters[place] = silence(emitters[place]);

  const settledAt = ({ onset, pace, life, afterlife }: Source): number => {
    // A stream is full after a lifetime. A lone particle waits for its children, but must last out the loop.
    const wait = pace * life > 1 ? life : Math.min(afterlife, Math.max(0, life / 2 - period));
    return onset + Math.min(wait, LONGEST_SETTLING);
  };
  const settled = Math.max(file.prewarm ?? 0, ...standing.map(settledAt));
  return { file: { ...file, emitters }, ages: [settled + DISSOLVE * period] };
}
