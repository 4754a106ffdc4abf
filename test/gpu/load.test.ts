// What the GPU back ends ask of a device grows no faster than the job. load.browser.test.ts checks the results.
import { frameView } from 'iskra/webgl2';
import * as presets from 'iskra/presets';
import { describe, expect, it } from 'vitest';
import { range } from '../conformance/numbers.js';
import { recordedWorld } from './recording-device.js';

const TICK = 1 / 60;
const inheriting = { version: 1, emitters: [{ lifetime: 0.2, inheritVelocity: 1 }] };

describe.each([
  ['in place', false],
  ['into a copy', true],
])('a device that steps %s', (_, stepsIntoCopy) => {
  async function crowd(file: object, count: number, options = {}) {
    const recorded = recordedWorld(stepsIntoCopy);
    const { world } = recorded;
    const effect = await world.load(file);
    const instances = range(count).map(() => world.spawn(effect, options));
    const play = (frames: number, dt = TICK) => range(frames).forEach(() => world.update(dt));
    return { ...recorded, effect, instances, play };
  }

  it('makes no more stores once instances that are replaced and grow have settled', async () => {
    const { world, effect, instances, costsOf } = await crowd(presets.sparks, 20);
    const ages = instances.map(() => 60);
    const frame = (number: number) => {
      if (number % 6 === 0) {
        const which = (number / 6) % instances.length;
        instances[which].dispose();
        instances[which] = world.spawn(effect);
        ages[which] = 0;
      }
      instances.forEach((fx, i) => fx.set('intensity', Math.min(1, 0.2 + (0.8 * ages[i]++) / 60)));
      world.update(TICK);
    };
    range(360).forEach(frame);
    expect(costsOf(() => range(300, 360).forEach(frame)).stores).toBe(0);
  });

  const moves = {
    'a long pause': ({ world }) => world.update(600),
    'a seek of each': ({ world, instances }) => (instances.forEach((fx) => fx.seek(9)), world.update(TICK)),
    'prewarmed spawns': ({ world, effect, instances }) => {
      instances.forEach(() => world.spawn(effect, { prewarm: 5 }));
      world.update(TICK);
    },
  };
  for (const name of ['sparks', 'fireworks', 'campfire']) {
    it.each(Object.entries(moves))(`takes as many passes for 20 ${name} as for one: %s`, async (_, move) => {
      const costs = [];
      for (const count of [1, 20]) {
        const scene = await crowd(presets[name], count);
        scene.play(30, 0.1);
        costs.push(scene.costsOf(() => move(scene)));
      }
      const [one, many] = costs;
      expect(many).toMatchObject({ passes: one.passes, submits: 1 });
      // Room is set aside for as many instances again, at most.
      expect(many.allocated).toBeLessThanOrEqual(2 * 20 * one.allocated);
    });
  }

  it('submits once for any number of emits that inherit a velocity, with upload in proportion', async () => {
    const costs = [];
    for (const count of [50, 500]) {
      const { world, instances, costsOf } = await crowd(inheriting, count);
      const frame = (x: number) => {
        for (const fx of instances) {
          fx.moveTo([x, 0]);
          fx.emit(1);
        }
        world.update(TICK);
      };
      range(4).forEach(frame);
      costs.push(costsOf(() => frame(4)));
    }
    expect(costs.map(({ submits, passes }) => [submits, passes])).toEqual([
      [1, 1],
      [1, 1],
    ]);
    expect(costs[1].uploaded / costs[0].uploaded).toBeCloseTo(10, 0);
  });

  it('has room for 200 fireworks', async () => {
    const { instances, play } = await crowd(presets.fireworks, 200);
    play(100, 0.1);
    expect(instances.filter((fx) => fx.dropped)).toEqual([]);
  });

  it('counts what it gives up when a param asks for more children than there is room for', async () => {
    const { world, instances, play } = await crowd(presets.fireworks, 200);
    play(50, 0.1);
    world.set('stars', 200);
    world.set('crackle', 8);
    play(1);
    expect(instances.some((fx) => fx.dropped)).toBe(true);
  });

  it.each(['explosion', 'sparks'])(
    'grows in one step for a spike of %s, and shrinks after it',
    async (name) => {
      const { world, effect, play, costsOf, heldBytes } = await crowd(presets[name], 0);
      // It keeps the effect in use.
      world.spawn(effect, { timeScale: 0 }).emit(1);
      const spike = range(400).map(() => world.spawn(effect));
      expect(costsOf(() => play(20)).stores).toBeLessThanOrEqual(2 * effect.emitters.length);
      const atPeak = heldBytes();
      spike.forEach((fx) => fx.stop());
      play(15, 1);
      expect(heldBytes()).toBeLessThan(atPeak / 8);
    },
  );

  it('shrinks when the rate of one instance falls', async () => {
    const file = { version: 1, params: { rate: { default: 1e5 } }, emitters: [{ spawn: { rate: 'rate' } }] };
    const { instances, play, heldBytes } = await crowd(file, 1);
    play(20, 0.1);
    const atPeak = heldBytes();
    instances[0].set('rate', 100);
    play(150, 0.1);
    expect(heldBytes()).toBeLessThan(atPeak / 100);
  });

  const cameraAt = (x: number) => [frameView({ center: [x, 0], height: 40 }, 1)];

  it.each(['sparks', 'campfire'])(
    'pays nothing for sleeping %s, and wakes 20 in the passes of one',
    async (name) => {
      const costs = [];
      for (const count of [1, 20]) {
        const { world, instances, play, costsOf, heldBytes } = await crowd(presets[name], count);
        play(10, 0.1);
        const awake = heldBytes();
        world.cullTo(cameraAt(1e4));
        play(20, 1);
        expect(heldBytes()).toBeLessThan(awake / 50 + 2 ** 16);
        const frame = (number: number) => {
          for (const fx of instances) fx.moveTo([Math.sin(number), 0]);
          play(1, 0.1);
        };
        expect(costsOf(() => range(30).forEach(frame))).toMatchObject({ submits: 0, stores: 0 });
        world.cullTo(cameraAt(0));
        costs.push(costsOf(() => play(1)));
      }
      expect(costs[0].passes).toBeGreaterThan(0);
      expect(costs[1]).toMatchObject({ passes: costs[0].passes, submits: 1 });
    },
  );

  it('uploads nothing for instances that have no particles', async () => {
    const uploads = [];
    for (const count of [1, 100]) {
      const { instances, play, costsOf } = await crowd(inheriting, count);
      instances[0].emit(1);
      play(2);
      uploads.push(costsOf(() => play(1)).uploaded);
    }
    expect(uploads[1]).toBe(uploads[0]);
  });
});
