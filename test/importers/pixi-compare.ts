import { cpu, createWorld } from 'iskra';
import type { ImportedEffect } from 'iskra/import';
import { expect } from 'vitest';
import type { EmitterFile } from '../../src/compiler/schema/emitter.js';
import { playOriginal, STEP, type Seen } from './pixi-original.js';

/** Runs go on until the fullest time has this many particles in all. */
const ENOUGH = 2000;
const [LEAST_RUNS, MOST_RUNS] = [3, 60];
const STANDARD_ERRORS = 4.5;

/** Each with what is allowed beyond chance: Pixi's own steps in pixels, and 8-bit colours. */
const MEASURES: [name: string, of: (seen: Seen) => number, slack: number][] = [
  ['x', ({ x }) => x, 1.5],
  ['y', ({ y }) => y, 1.5],
  ['scale', ({ scale }) => scale, 0.01],
  ['cos of rotation', ({ rotation }) => Math.cos(rotation), 0.01],
  ['sin of rotation', ({ rotation }) => Math.sin(rotation), 0.01],
  ['red', ({ color }) => color[0], 2 / 255],
  ['green', ({ color }) => color[1], 2 / 255],
  ['blue', ({ color }) => color[2], 2 / 255],
  ['alpha', ({ color }) => color[3], 2 / 255],
];

function momentsOf(values: number[]): { mean: number; spread: number } {
  const mean = values.reduce((sum, x) => sum + x, 0) / values.length;
  return { mean, spread: Math.sqrt(values.reduce((sum, x) => sum + (x - mean) ** 2, 0) / values.length) };
}

async function playImported(
  { effect, loadOptions }: ImportedEffect,
  runs: number,
  steps: number[],
): Promise<Seen[][]> {
  const { texture = '', flipbook } = (effect.emitters[0] as EmitterFile).draw ?? {};
  const width = flipbook?.frames?.[0][2] ?? loadOptions.textures?.[texture]?.width ?? 32;
  const world = createWorld(cpu());
  const loaded = await world.load(effect, loadOptions);
  const instances = Array.from({ length: runs }, (_, seed) => world.spawn(loaded, { seed }));
  const times: Seen[][] = [];
  for (const step of steps) {
    world.update(step * STEP - world.time);
    const readings = await Promise.all(instances.map((instance) => instance.read()));
    times.push(
      readings
        .flatMap(({ emitters }) => emitters[0].particles)
        .map(({ position: [x, y], size, rotation, color }) => ({
          x,
          y,
          color,
          scale: Number(size) / width,
          rotation: (Number(rotation) * Math.PI) / 180,
        })),
    );
  }
  world.dispose();
  return times;
}

/** Plays a config in Pixi's emitter and as imported, and holds the two populations against each other. */
export async function expectSameAsPixi(text: string, imported: ImportedEffect): Promise<void> {
  const { lifetime, spawnChance = 1 } = JSON.parse(text);
  const steps = [0.15, 0.45, 0.8, 1.15].map((lives) => Math.round((lives * lifetime.max) / STEP));
  const originals: Seen[][] = steps.map(() => []);
  let runs = 0;
  while (runs < LEAST_RUNS || (runs < MOST_RUNS && originals.every(({ length }) => length < ENOUGH)))
    playOriginal(text, runs++, steps).forEach((seen, i) => (originals[i] = originals[i].concat(seen)));
  expect(originals.flat()).not.toHaveLength(0);

  const faults: string[] = [];
  (await playImported(imported, runs, steps)).forEach((ours, i) => {
    const theirs = originals[i];
    const check = (name: string, got: number, wanted: number, allowed: number): void => {
      if (!(Math.abs(got - wanted) <= allowed))
        faults.push(`${name} at ${(steps[i] * STEP).toFixed(3)} s: ${got}, not ${wanted} ± ${allowed}`);
    };
    const isCountCertain =
      spawnChance === 1 && (lifetime.min === lifetime.max || steps[i] * STEP < lifetime.min);
    const chance = STANDARD_ERRORS * Math.sqrt(ours.length + theirs.length);
    check('count', ours.length, theirs.length, isCountCertain ? 0 : chance);
    const count = Math.min(ours.length, theirs.length);
    if (count < 10) return;
    for (const [name, of, slack] of MEASURES) {
      const [got, wanted] = [ours, theirs].map((seen) => momentsOf(seen.map(of)));
      const allowed = slack + (STANDARD_ERRORS * Math.hypot(got.spread, wanted.spread)) / Math.sqrt(count);
      check(`mean ${name}`, got.mean, wanted.mean, allowed);
      check(`spread of ${name}`, got.spread, wanted.spread, allowed);
    }
  });
  expect(faults).toEqual([]);
}
