import { cpu, createWorld } from 'iskra';
import type { ImportedEffect } from 'iskra/import';
import { expect } from 'vitest';

/** A particle of either engine, in Iskra's terms: world coordinates, right-handed, sRGB. */
export interface Seen {
  position: readonly number[];
  /** One number, or one for each axis. */
  size: number | readonly number[];
  color: readonly number[];
  /** Degrees. Compared only if the original gives it, as is `velocity`. */
  rotation?: number;
  velocity?: readonly number[];
}

/** The living particles of one moment, by the name of their emitter in the import. */
export type Moment = Record<string, Seen[]>;

export interface Comparison {
  /** Seconds, rising. */
  times: readonly number[];
  /** Plays the original once from its start, and gives a moment for each time. `Math.random` is seeded meanwhile. */
  original(times: readonly number[]): Moment[] | Promise<Moment[]>;
  /** How often each side is played. Default: 6. */
  runs?: number;
  /** Seconds by which the original, which works in whole frames, may be early or late. Default: two frames. */
  lag?: number;
  /** The name under which one of our emitters counts, where several stand for one system. Default: its own. */
  groupOf?(emitter: string): string;
  /** Allowed beyond chance, as a share of a measure's mean and spread. Default: 0.02. */
  slack?: number;
  /** Measures to leave out, such as `size` or `alpha`. */
  skip?: readonly string[];
  /** Moves our instance before each frame of 1/60 s. */
  placeAt?(time: number): [number, number, number];
}

const STANDARD_ERRORS = 4.5;
const FRAME = 1 / 60;
const radians = (degrees = NaN) => (degrees * Math.PI) / 180;
const sideOf = ({ size }: Seen, axis: number) => (typeof size === 'number' ? size : (size[axis] ?? size[0]));

/** Each with its family and the least difference that counts. */
const MEASURES: [name: string, family: string, of: (seen: Seen) => number, floor: number][] = [
  ...[0, 1, 2].flatMap((i): typeof MEASURES => [
    ['xyz'[i], 'position', ({ position }) => position[i], 0.002],
    [`velocity ${'xyz'[i]}`, 'velocity', ({ velocity }) => velocity?.[i] ?? NaN, 0.002],
  ]),
  ['distance', 'position', ({ position }) => Math.hypot(...position), 0.002],
  ['width', 'size', (seen) => Math.abs(sideOf(seen, 0)), 0.001],
  ['height', 'size', (seen) => Math.abs(sideOf(seen, 1)), 0.001],
  ['cos of rotation', 'rotation', ({ rotation }) => Math.cos(radians(rotation)), 0.01],
  ['sin of rotation', 'rotation', ({ rotation }) => Math.sin(radians(rotation)), 0.01],
  ...['red', 'green', 'blue', 'alpha'].map((name, i): (typeof MEASURES)[0] => [
    name,
    'color',
    ({ color }) => color[i],
    2 / 255,
  ]),
];

/** Runs `work` with a `Math.random` that follows from the seed. */
export async function seeded<T>(seed: number, work: () => T | Promise<T>): Promise<T> {
  const real = Math.random;
  let state = Math.imul(seed + 1, 0x9e3779b1);
  // Not a spy, which would record each of millions of calls.
  Math.random = () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
  try {
    return await work();
  } finally {
    Math.random = real;
  }
}

interface Estimate {
  value: number;
  error: number;
}

function meanOf(values: number[]): Estimate {
  const value = values.reduce((sum, x) => sum + x, 0) / values.length;
  const squares = values.reduce((sum, x) => sum + (x - value) ** 2, 0);
  return { value, error: Math.sqrt(squares / Math.max(1, values.length - 1) / values.length) };
}

/** Particles of one run may share a draw, such as a parent's place, so the error is also taken between runs. */
function pooledMean(runs: number[][]): Estimate {
  const all = meanOf(runs.flat());
  const between = meanOf(runs.filter(({ length }) => length).map((run) => meanOf(run).value));
  return { value: all.value, error: Math.max(all.error, between.error) };
}

function spreadOf(runs: number[][]): Estimate {
  const mean = meanOf(runs.flat()).value;
  const variance = pooledMean(runs.map((run) => run.map((x) => (x - mean) ** 2)));
  const value = Math.sqrt(variance.value);
  return { value, error: value && variance.error / (2 * value) };
}

/** For each time, each run's moment. */
async function playImported(
  { effect, loadOptions }: ImportedEffect,
  times: number[],
  { runs = 6, groupOf = (name) => name, placeAt }: Comparison,
): Promise<Map<number, Moment[]>> {
  const world = createWorld(cpu());
  const loaded = await world.load(effect, loadOptions);
  const instances = Array.from({ length: runs }, (_, seed) => world.spawn(loaded, { seed }));
  const moments = new Map<number, Moment[]>();
  for (const time of [...new Set(times)].sort((a, b) => a - b)) {
    while (time - world.time > 1e-9) {
      const step = Math.min(placeAt ? FRAME : Infinity, time - world.time);
      if (placeAt) instances.forEach((instance) => instance.moveTo(placeAt(world.time + step)));
      world.update(step);
    }
    const readings = await Promise.all(instances.map((instance) => instance.read()));
    const grouped = readings.map(({ emitters }) => {
      const moment: Moment = {};
      for (const { name, particles } of emitters)
        moment[groupOf(name)] = (moment[groupOf(name)] ?? []).concat(particles as Seen[]);
      return moment;
    });
    moments.set(time, grouped);
  }
  world.dispose();
  return moments;
}

/**
 * Where the import's count, centre, spread, size or colour differ from the original's by more than sampling error.
 * Each of the original's figures must lie among ours for the same time, a `lag` before and a `lag` after.
 */
export async function differences(imported: ImportedEffect, comparison: Comparison): Promise<string[]> {
  const { times, runs = 6, lag = 2 * FRAME, slack = 0.02, skip = [] } = comparison;
  const originals: Moment[][] = [];
  for (let run = 0; run < runs; run++) originals.push(await seeded(run, () => comparison.original(times)));
  if (!originals.flat().some((moment) => Object.values(moment).some(({ length }) => length)))
    return ['the original shows no particles'];

  const around = (time: number) => [Math.max(0, time - lag), time, time + lag];
  const played = await playImported(imported, times.flatMap(around), comparison);
  const faults: string[] = [];
  times.forEach((time, i) => {
    for (const name of new Set(originals.flatMap((run) => Object.keys(run[i])))) {
      const theirs = originals.map((run) => run[i][name] ?? []);
      const ours = around(time).map((near) => played.get(near)!.map((moment) => moment[name] ?? []));
      const check = (what: string, got: Estimate[], wanted: Estimate, floor: number) => {
        const error = Math.hypot(wanted.error, Math.max(...got.map(({ error }) => error)));
        const allowed = floor + STANDARD_ERRORS * error;
        const values = got.map(({ value }) => value);
        const [low, high] = [Math.min(...values), Math.max(...values)];
        if (wanted.value >= low - allowed && wanted.value <= high + allowed) return;
        const [a, b, c, d] = [low, high, wanted.value, allowed].map((x) => Number(x.toPrecision(4)));
        faults.push(`${name}: ${what} at ${time} s is ${a} to ${b}, not ${c} ± ${d}`);
      };
      const countOf = (side: Seen[][]) => meanOf(side.map(({ length }) => length));
      // Engines round a rate's first birth differently.
      check('count', ours.map(countOf), countOf(theirs), 1 + (slack / 2) * countOf(theirs).value);

      const filled = ours.filter((side) => side.flat().length >= 5);
      if (theirs.flat().length < 5 || !filled.length) continue;
      for (const [what, family, of, floor] of MEASURES) {
        if (skip.includes(what) || skip.includes(family) || Number.isNaN(of(theirs.flat()[0]))) continue;
        const [wanted, ...got] = [theirs, ...filled].map((side) => side.map((run) => run.map(of)));
        const [mean, spread] = [pooledMean(wanted), spreadOf(wanted)];
        const least = floor + slack * Math.hypot(mean.value, spread.value);
        check(`mean ${what}`, got.map(pooledMean), mean, least);
        check(`spread of ${what}`, got.map(spreadOf), spread, least);
      }
    }
  });
  return faults;
}

export async function expectSame(imported: ImportedEffect, comparison: Comparison): Promise<void> {
  expect(await differences(imported, comparison)).toEqual([]);
}
