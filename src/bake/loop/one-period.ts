// Rewrites an emitter that goes on and on to make the births of one period, spaced so that periods fit end to end.
import type { CellsFile } from '../../compiler/schema/cells.js';
import type { EmitterFile } from '../../compiler/schema/emitter.js';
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

export function cutParticles(emitter: EmitterFile, { rate, trend, oneOffs }: Source, cut: Cut): EmitterFile {
  const { delay = 0, bursts = [] } = emitter.spawn ?? {};
  const from = Math.max(delay, cut.from, trend?.from ?? 0);
  const spawn = {
    delay: from,
    duration: cut.period,
    rate: rate === undefined ? emitter.spawn?.rate : rate && HAIR_SLOWER / fit(1 / rate, cut),
    bursts: bursts
      .filter(({ every }, place) => every || (cut.keepsOneOffs && oneOffs.includes(place)))
      .map(({ time = 0, count, every }) => {
        const beat = every && fitBeat(every, cut);
        return { time: modulo(delay + time - from, beat ?? cut.period), count, every: beat };
      }),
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
