// Rewrites an emitter that goes on and on to make the births of one period, spaced so that periods fit end to end.
import type { CellsFile } from '../../compiler/schema/cells.js';
import type { EmitterFile } from '../../compiler/schema/emitter.js';
import { endsOf } from '../../compiler/schema/seconds.js';
import { type Source, USUAL_LEVEL_TIME } from './sources.js';

const SHORTEST_BEAT = 0.001;
/** Keeps the rounding of a rate from fitting the next period's first birth into this one. */
const HAIR_SLOWER = 1 - 2 ** -22;

export interface Cut {
  readonly period: number;
  /** The period begins no earlier than this. */
  readonly from: number;
  /** What happens only once is kept, and then happens in each period. */
  readonly keepsOneOffs: boolean;
  /** Told of each change to the seconds between births. */
  onRetime(was: number, is: number): void;
}

const modulo = (x: number, by: number): number => Math.max(0, x - by * Math.floor(x / by + 1e-9));

/** The nearest interval that goes into the period a whole number of times. */
function fit(interval: number, { period, onRetime }: Cut): number {
  const fitted = period / Math.max(1, Math.round(period / interval));
  onRetime(interval, fitted);
  return fitted;
}

const fitBeat = (interval: number, cut: Cut): number => Math.max(SHORTEST_BEAT, fit(interval, cut));

type Spawn = NonNullable<EmitterFile['spawn']>;
type Burst = NonNullable<Spawn['bursts']>[number];

/** The schedule is sped up or slowed down until whole cycles fill the period. A range of them becomes its mean. */
function cutCycles(spawn: Spawn, rate: Spawn['rate'], cut: Cut): Spawn & { delay: number } {
  const [shortest, longest] = endsOf(spawn.cycle);
  const cycle = fitBeat((shortest + longest) / 2, cut);
  const factor = (2 * cycle) / (shortest + longest);
  return {
    delay: endsOf(spawn.delay)[0],
    cycle,
    cycles: Math.max(1, Math.round(cut.period / cycle)),
    duration: spawn.duration && { multiply: [spawn.duration, factor] },
    rate,
    perDistance: spawn.perDistance,
    bursts: spawn.bursts?.flatMap((burst) => {
      const { time = 0, every, restarts = true } = burst;
      if (!restarts) return cutBurst(burst, 0, Infinity, cut);
      return { ...burst, time: time * factor, every: every && Math.max(SHORTEST_BEAT, every * factor) };
    }),
  };
}

/** A burst with `repeats` is so many one-offs, of which those before `end` happen. */
function oneOffsOf({ time = 0, every = 0, repeats = 1, ...burst }: Burst, end: number): Burst[] {
  const length = time < end ? Math.min(repeats, Math.ceil((end - time) / every)) : 0;
  return Array.from({ length }, (_, i) => ({ ...burst, time: time + i * every }));
}

/** A burst of a schedule that ends at `end`, in a period that begins `skipped` seconds into it. */
function cutBurst(whole: Burst, skipped: number, end: number, cut: Cut): Burst[] {
  const kept = whole.every && !whole.repeats ? [whole] : cut.keepsOneOffs ? oneOffsOf(whole, end) : [];
  return kept.map(({ time = 0, every, ...burst }) => {
    const beat = every && fitBeat(every, cut);
    return { ...burst, time: modulo(time - skipped, beat ?? cut.period), every: beat };
  });
}

export function cutParticles(
  emitter: EmitterFile,
  { rate, trend, duration = Infinity }: Source,
  cut: Cut,
): EmitterFile & { spawn: { delay: number } } {
  const { spawn: whole = {} } = emitter;
  const fitted = rate === undefined ? whole.rate : rate && HAIR_SLOWER / fit(1 / rate, cut);
  if (whole.cycle) return { ...emitter, spawn: cutCycles(whole, fitted, cut) };
  const [delay] = endsOf(whole.delay);
  const from = Math.max(delay, cut.from, trend?.from ?? 0);
  const spawn = {
    delay: from,
    duration: cut.period,
    rate: fitted,
    perDistance: whole.perDistance,
    bursts: (whole.bursts ?? []).flatMap((burst) => cutBurst(burst, from - delay, duration, cut)),
  };
  return { ...emitter, spawn };
}

export function cutCells(emitter: CellsFile, cut: Cut): CellsFile {
  return {
    ...emitter,
    levelTime: fitBeat(emitter.levelTime ?? USUAL_LEVEL_TIME, cut),
    duration: cut.period,
    fade: 0,
    patches: emitter.patches
      ?.filter(() => cut.keepsOneOffs)
      .map(({ time = 0, rows }) => ({ time: modulo(time, cut.period), rows })),
  };
}

/** An emitter with no births keeps its place in the file, and so the others keep their default names. */
export function silence(emitter: EmitterFile | CellsFile): EmitterFile | CellsFile {
  return emitter.type === 'cells'
    ? { ...emitter, streams: 0, patches: undefined }
    : { ...emitter, spawn: undefined };
}
