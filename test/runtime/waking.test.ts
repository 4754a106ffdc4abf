import { cpu } from 'iskra';
import { campfire, fireworks, sparks } from 'iskra/presets';
import { expect, it } from 'vitest';
import { expectNear } from '../conformance/numbers.js';
import { advance, burst, createStage } from '../conformance/stage.js';

const { play } = createStage(() => cpu());

/** Three generations that are all stepped, with every trigger and a lifetime that follows a param. */
const cascade = {
  version: 1,
  params: { power: { default: 1, min: 0.5, max: 2 } },
  emitters: [
    {
      name: 'ball',
      spawn: { rate: '40 * power' },
      lifetime: { min: 0.2, max: 2 },
      position: [0, 0.3, 0],
      speed: 2,
      forces: [{ type: 'gravity', value: 'vec3(0, -9 * power, 0)' }],
      colliders: [{ type: 'plane', bounce: 0.7 }],
    },
    {
      name: 'chip',
      from: { emitter: 'ball', on: 'collision', maxEvents: 4 },
      spawn: burst(2),
      lifetime: 0.3,
      speed: 1,
      forces: [{ type: 'acceleration', value: '-power * position' }],
    },
    { name: 'dust', from: { emitter: 'chip', on: 'death' }, spawn: burst(1), lifetime: '0.1 * power' },
    { name: 'wake', from: { emitter: 'ball', on: 'follow' }, spawn: { rate: 11 }, lifetime: 0.15 },
    { name: 'puff', from: { emitter: 'ball', on: 'birth' }, spawn: burst(1), lifetime: 0.07 },
  ],
};

it.each([
  ['sparks', sparks, 'intensity'],
  ['fireworks', fireworks, 'launches'],
  ['campfire', campfire, 'heat'],
  ['a cascade', cascade, 'power'],
])('wakes %s with the same particles and counts, after sleeps of any length', async (_, file, param) => {
  const [awake, culled] = [await play(file), await play(file)];
  let frame = 0;
  const run = (frames: number) => {
    for (const end = frame + frames; frame < end; frame++) {
      for (const { world, fx } of [awake, culled]) {
        fx.set(param, 1.2 + 0.3 * Math.sin(frame / 9));
        fx.moveTo([Math.sin(frame / 20), 0]);
        world.update([0.013, 1 / 60, 0.025][frame % 3]);
      }
    }
  };
  // A reading works out the counts that were left open, so some sleeps pile up before one.
  for (const sleeps of [[170], [10, 55], [100, 280, 60], [180]]) {
    for (const frames of sleeps) {
      culled.world.cullTo([]);
      run(frames);
      expect(culled.world.stats.asleep).toBe(1);
      culled.world.cullTo();
      run(7);
    }
    expectNear(await culled.fx.read(), await awake.fx.read(), 1e-4);
  }
});

it('counts every child through a hundred short sleeps', async () => {
  const parents = { name: 'parent', spawn: { rate: 10 }, lifetime: 1 };
  const children = { from: { emitter: 'parent', on: 'death' }, spawn: burst(2), lifetime: 0.1 };
  const { world, fx } = await play({ version: 1, emitters: [parents, children] });
  world.update(0.05);
  for (let i = 0; i < 100; i++) {
    world.cullTo([]);
    advance(world, 0.7, [0.1]);
    world.cullTo();
    world.update(0.1);
  }
  expect((await fx.read()).emitters[1].born).toBe(2 * (801 - 10));
});

it('reads an instance that has slept after its world is disposed', async () => {
  const { world, fx } = await play(sparks, { params: { intensity: 1 } });
  world.cullTo([]);
  advance(world, 4.001, [0.1]);
  world.cullTo();
  world.update(0);
  world.dispose();
  expect((await fx.read()).emitters[0]).toMatchObject({ born: 4 * 260 + 1, particles: [] });
});
