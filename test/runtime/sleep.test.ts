import { cpu } from 'iskra';
import { campfire, sparks } from 'iskra/presets';
import { frameView } from 'iskra/raster';
import { expect, it } from 'vitest';
import { expectNear, range } from '../conformance/numbers.js';
import { advance, burst, createStage, effectOf, type Instance } from '../conformance/stage.js';
import { recordedWorld } from '../gpu/recording-device.js';

const { play } = createStage(() => cpu());

it('tells the events of an unseen instance on time, while its other emitters sleep', async () => {
  const emitters = [
    { name: 'told', spawn: burst(3), lifetime: 0.5, events: ['death'] },
    { name: 'other', spawn: { rate: 10 }, lifetime: 0.25 },
  ];
  const { world, fx } = await play({ version: 1, emitters });
  const times: number[] = [];
  fx.on('death', () => times.push(fx.time));
  world.cullTo([]);
  advance(world, 0.6, [0.3]);
  expect(times).toEqual([0.6, 0.6, 0.6]);
  expect(world.stats.emitters.map(({ asleep }) => asleep)).toEqual([0, 1]);
  expect(fx.count).toBe(2);
});

it('asks isSolid in each update of an unseen instance', async () => {
  let asked = 0;
  const file = effectOf({ spawn: burst(1), velocity: [60, 0, 0], colliders: [{ type: 'map' }] });
  const { world } = await play(file, {}, { isSolid: () => ++asked < 0 });
  world.cullTo([]);
  world.update(0.1);
  asked = 0;
  world.update(0.1);
  expect(asked).toBeGreaterThan(0);
});

it('plays again on `start` if its last particle died while it slept', async () => {
  const { world, fx } = await play(effectOf({ spawn: burst(1), lifetime: 'index < 5 ? 0.1 : 9' }));
  world.cullTo([]);
  advance(world, 0.5);
  fx.start();
  world.update(0.05);
  expect(fx.count).toBe(1);
});

it('counts the children of a long sleep, in proportion once the journal has let their parents go', async () => {
  const parents = { name: 'parent', spawn: { rate: 60 }, lifetime: 0.1 };
  const children = { from: { emitter: 'parent', on: 'death' }, spawn: burst(2), lifetime: 0.1 };
  const { world, fx } = await play({ version: 1, emitters: [parents, children] });
  world.cullTo([]);
  advance(world, 20.005);
  expect((await fx.read()).emitters[1].born).toBe(2 * (1201 - 6));
  advance(world, 600);
  expectNear((await fx.read()).emitters[1].born / (2 * (37_201 - 6)), 1, 0.002);
});

it('keeps the parents that die in their sleep while idle memory is swept', async () => {
  const emitters = [
    { name: 'parent', spawn: { rate: 20 }, lifetime: 1 },
    { name: 'child', from: { emitter: 'parent', on: 'death' }, spawn: burst(2), lifetime: 2 },
    { name: 'awake', spawn: { rate: 1 }, events: ['death'] },
    { name: 'spike', spawn: burst(60_000), lifetime: 0.1, speed: 1 },
  ];
  const { world, fx } = await play({ version: 1, emitters });
  advance(world, 18.81, [0.1]);
  world.cullTo([]);
  advance(world, 1.7, [0.1]);
  const { born, particles } = (await fx.read()).emitters[1];
  expect([born, particles.length]).toEqual([2 * (411 - 20), 2 * 40]);
});

it('holds a lifetime of the journal, however long it sleeps or is paused', async () => {
  const { world, fx } = await play(campfire);
  world.cullTo([]);
  const chunksAfter = (frames: number) => {
    for (const frame of range(frames)) {
      fx.set('heat', 1 + (frame % 7) / 10);
      world.update(1 / 60);
    }
    return fx.journal!.chunks.length;
  };
  const full = chunksAfter(240);
  expect(chunksAfter(2400)).toBeLessThanOrEqual(full + 1);
  fx.setTimeScale(0);
  expect(chunksAfter(2400)).toBeLessThanOrEqual(full + 1);
});

it.each([
  ['campfire', campfire, 'heat'],
  ['sparks', sparks, 'bounce'],
])('wakes 20 %s with as many passes of a GPU as one, and sleeps with none', async (_, file, param) => {
  const passes = [];
  for (const count of [1, 20]) {
    const { world, costsOf } = recordedWorld(false);
    const effect = await world.load(file);
    const instances = range(count).map(() => world.spawn(effect));
    world.cullTo([]);
    const frame = (number: number) => {
      for (const fx of instances) fx.set(param, 0.5 + (number % 5) / 20);
      world.update(1 / 30);
    };
    expect(costsOf(() => range(120).forEach(frame)).passes).toBe(0);
    world.cullTo();
    passes.push(costsOf(() => frame(0)).passes);
  }
  expect(passes[0]).toBeGreaterThan(0);
  expect(passes[1]).toBe(passes[0]);
});

const drifting = {
  version: 1,
  params: { pace: { default: 2, min: 0, max: 50 } },
  emitters: [
    {
      name: 'a',
      spawn: { rate: '9 * pace', perDistance: 3 },
      lifetime: 0.7,
      velocity: 'vec3(pace, 0, 0)',
      inheritVelocity: 0.5,
    },
  ],
};
const place = (frame: number) => [Math.sin(frame / 40), Math.cos(frame / 40), 0];
const hosts: Record<string, (fx: Instance, frame: number) => void> = {
  'moves and sets': (fx, frame) => {
    fx.moveTo(place(frame));
    fx.set('pace', 2 + Math.sin(frame / 30));
  },
  teleports: (fx, frame) => fx.teleport(place(frame)),
  'turns and scales': (fx, frame) => {
    const [x, y] = place(frame);
    fx.setMatrix([y, x, 0, 0, -x, y, 0, 0, 0, 0, 1, 0, x, y, 0, 1]);
    fx.setScale(1 + x / 9);
    if (frame % 50 === 49) fx.setTimeScale(1 + frame / 200);
  },
};

it.each(Object.keys(hosts))('keeps the clock and the particles of a sleeper whose host %s', async (name) => {
  const [awake, culled] = [await play(drifting), await play(drifting)];
  culled.world.cullTo([]);
  for (let frame = 0; frame < 200; frame++) {
    for (const { world, fx } of [awake, culled]) {
      hosts[name](fx, frame);
      world.update(1 / 60);
    }
    expect(culled.fx.time).toBe(awake.fx.time);
  }
  expect(culled.world.stats.asleep).toBe(1);
  expectNear(await culled.fx.read(), await awake.fx.read(), 1e-4);
});

it.each([
  ['drifts', (fx: Instance, frame: number) => fx.moveTo([frame / 4, 0])],
  ['is set to reach', (fx: Instance, frame: number) => fx.set('pace', frame / 3)],
  ['grows', (fx: Instance, frame: number) => fx.setScale(1 + frame / 5)],
])('draws a sleeper in each frame in which its bounds are seen, as it %s into view', async (_, stir) => {
  const { world, fx } = await play(drifting);
  // Reading the bounds would bring the sleeper up to date, so a twin is asked.
  const twin = await play(drifting);
  world.cullTo([frameView({ center: [25, 0], height: 10 }, 1)]);
  const drawn = range(110).map((frame) => {
    for (const each of [{ world, fx }, twin]) {
      stir(each.fx, frame);
      each.world.update(1 / 60);
    }
    const isDrawn = world.sprites().length > 0;
    if (twin.fx.bounds!.max[0] > 21) expect(isDrawn).toBe(true);
    return isDrawn;
  });
  expect([drawn[5], drawn[109]]).toEqual([false, true]);
});
