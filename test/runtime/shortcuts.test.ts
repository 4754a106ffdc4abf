// The CPU shares calls between instances, and its WASM passes over work and columns. None of that may show.
import { describe, expect, it } from 'vitest';
import { cpu, createWorld } from 'iskra';
import { range } from '../conformance/numbers.js';
import { copyColumns } from './support.js';

const falling = {
  lifetime: { min: 0.2, max: 0.7 },
  velocity: 'vec3(random(-2, 2), random(-1, 2), 0)',
  forces: [{ type: 'gravity', value: [0, -20, 0] }],
  colliders: [
    { type: 'plane', point: [0, -0.5, 0], friction: 0.2 },
    { type: 'sphere', center: [0.3, -0.4, 0], radius: 0.2 },
  ],
};
const burst = { bursts: [{ count: 1 }] };
const file = {
  version: 1,
  params: { rate: { default: 200, min: 0, max: 400 }, pace: { default: 5, min: 0, max: 20 } },
  emitters: [
    { name: 'drops', spawn: { rate: 'rate' }, ...falling },
    { name: 'chips', from: { emitter: 'drops', on: 'collision' }, spawn: burst, ...falling },
    { name: 'puffs', from: { emitter: 'drops', on: 'birth' }, spawn: burst, lifetime: 0.1 },
    { name: 'dust', from: { emitter: 'chips', on: 'follow' }, spawn: { rate: 'pace' }, lifetime: 0.1 },
  ],
};

const turned = (angle: number, scale: number) =>
  [
    [scale * Math.cos(angle), scale * Math.sin(angle), 0, 0],
    [-scale * Math.sin(angle), scale * Math.cos(angle), 0, 0],
    [0, 0, scale, 0],
    [0, 0, 0, 1],
  ].flat();

/** Whole ticks, with a long update, an empty one and some that end within a tick. */
const STEPS = [...range(25).map(() => 1 / 60), 0.5, 0, 1 / 60, 0.004, 0.021, ...range(8).map(() => 1 / 60)];

/** Plays an instance for each seed, which also decides what is done to it. */
async function play(wasm: boolean, seeds: number[]) {
  const world = createWorld(cpu({ wasm }));
  const effect = await world.load(file);
  const instances = seeds.map((seed) =>
    world.spawn(effect, { seed, timeScale: seed === 3 ? 2.5 : 1, params: { rate: 200 / seed } }),
  );
  const frames = STEPS.map((dt, frame) => {
    instances.forEach((fx, i) => {
      if (frame === 10 * seeds[i]) fx.setMatrix(turned(seeds[i], 1.5));
      if (frame % 4 === seeds[i]) fx.set('pace', frame / 2);
      if (frame === 15 + seeds[i]) fx.emit(70, { emitter: 'drops' });
    });
    world.update(dt);
    return frame % 6 === 0 ? copyColumns(world) : [];
  });
  const readings = await Promise.all(instances.map((fx) => fx.read()));
  world.dispose();
  return { frames, readings };
}

describe('a family that bounces, on instances that turn', () => {
  it('has the same bits in WASM as in the interpreter, which passes over nothing', async () => {
    const played = await play(true, [1, 2, 5]);
    for (const { particles } of played.readings[0].emitters) expect(particles.length).toBeGreaterThan(0);
    expect(JSON.stringify(played) === JSON.stringify(await play(false, [1, 2, 5]))).toBe(true);
  });

  it('is the same among other instances as alone', async () => {
    const seeds = [1, 3, 4];
    const { readings } = await play(true, seeds);
    for (const [i, seed] of seeds.entries())
      expect(readings[i]).toEqual((await play(true, [seed])).readings[0]);
  });
});
