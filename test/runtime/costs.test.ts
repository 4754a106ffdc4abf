import { describe, expect, it, onTestFinished } from 'vitest';
import { Pages } from '../../src/backends/cpu/memory/pages.js';
import { busyEffect } from '../conformance/busy-effect.js';
import { Evaluator } from '../../src/plan/evaluator.js';
import { expectNear } from '../conformance/numbers.js';
import { advance, burst, effectOf, emitterOf, type Instance } from '../conformance/stage.js';
import { wasm } from './support.js';
import flare from '../../presets/ascii-flare.json';

/** Counts the calls of a method. A mock would keep each, and be slow. */
function countCalls(prototype: object, name: string) {
  const counter = { calls: 0 };
  const original = prototype[name];
  prototype[name] = function (...values: unknown[]) {
    counter.calls++;
    return original.apply(this, values);
  };
  onTestFinished(() => void (prototype[name] = original));
  return counter;
}

/** Counts the births that the CPU makes. */
function countBirths() {
  const counter = { births: 0 };
  const { extend } = Pages.prototype;
  Pages.prototype.extend = function (chain, wanted) {
    const added = extend.call(this, chain, wanted);
    counter.births += added;
    return added;
  };
  onTestFinished(() => void (Pages.prototype.extend = extend));
  return counter;
}

describe('a long update under maxParticles', () => {
  it('works out no more lifetimes for ten minutes than for ten seconds, if the cap is hardly ever reached', async () => {
    const file = effectOf({ spawn: { rate: 1000 }, lifetime: 'random(0.1, 0.75)', maxParticles: 500 });
    const lifetimes = countCalls(Evaluator.prototype, 'rerun');
    const { world, effect } = await wasm.load(file);
    const all = Array.from({ length: 20 }, () => world.spawn(effect));
    world.update(600);
    expect(lifetimes.calls).toBeLessThan(20 * 10 * 1000);
    const uncapped = await wasm.play(effectOf({ ...file.emitters[0], maxParticles: undefined }));
    uncapped.world.update(600);
    expect(await all[0].read()).toEqual(await uncapped.fx.read());
  });

  it.each([
    ['now and then', { lifetime: 'random(0.1, 0.75)', maxParticles: 50 }],
    [
      'late, by the time',
      { lifetime: 'random(0.1, 0.2) + 0.55 * smoothstep(50, 51, time)', maxParticles: 60 },
    ],
    ['late, by the index', { lifetime: 'random(0.1, 0.2) + 0.55 * step(5000, index)', maxParticles: 60 }],
  ])('gives what playing gives, if it is reached %s', async (_, keys) => {
    const file = effectOf({ spawn: { rate: 100 }, ...keys });
    const [played, skipped] = [await wasm.play(file), await wasm.play(file)];
    advance(played.world, 90.005, [0.5]);
    skipped.world.update(90.005);
    expect(played.fx.dropped).toBeGreaterThan(0);
    expectNear(await emitterOf(skipped.fx), await emitterOf(played.fx));
  });
});

describe('a child with maxParticles', () => {
  const familyOf = (maxParticles: number, lifetime: unknown = 3.3) => ({
    version: 1,
    emitters: [
      { name: 'parent', spawn: { rate: 5 }, lifetime: 1 },
      { name: 'child', from: { emitter: 'parent', on: 'death' }, spawn: burst(3), lifetime, maxParticles },
    ],
  });

  it.each([3.3, 'random(2, 4)'])(
    'holds after a seek or a long update what playing gives, with a lifetime of %s',
    async (lifetime) => {
      const [played, sought, skipped] = await Promise.all(
        [0, 1, 2].map(() => wasm.play(familyOf(20, lifetime))),
      );
      advance(played.world, 64.05, [0.1]);
      sought.fx.seek(64.05);
      skipped.world.update(2);
      skipped.world.update(62.05);
      const expected = await played.fx.read();
      expect(expected.emitters[1].dropped).toBeGreaterThan(500);
      expectNear(await sought.fx.read(), expected);
      expectNear(await skipped.fx.read(), expected);
    },
  );

  it('costs no more for a far seek, if the cap cannot be reached', async () => {
    const { fx } = await wasm.play(familyOf(100));
    const counter = countBirths();
    fx.seek(3000);
    expect(counter.births).toBeLessThan(20 * 20);
  });
});

describe('a seek forwards', () => {
  const rate = effectOf({ spawn: { rate: 6000 }, lifetime: 2, forces: [{ type: 'drag', value: 'age' }] });

  it('makes only the births of the time that it adds, whether or not the host repeats the place', async () => {
    const { world, fx } = await wasm.play(rate, { timeScale: 0 });
    fx.seek(5);
    const counter = countBirths();
    for (let frame = 1; frame <= 10; frame++) {
      if (frame % 2) fx.moveTo([0, 0, 0]);
      fx.seek(5 + frame / 60);
      world.update(1 / 60);
      expect(fx.time).toBe(5 + frame / 60);
    }
    expect(counter.births).toBe(1000);
  });

  it.each<[string, (fx: Instance) => void]>([
    ['nothing', () => {}],
    ['a move', (fx) => fx.moveTo([3, 0, 0])],
    ['a set', (fx) => fx.set('flow', 90)],
    ['an emit', (fx) => fx.emit(5)],
    ['a stop', (fx) => fx.stop()],
  ])('gives what a first seek gives, after %s', async (_, call) => {
    const [used, fresh] = [await wasm.play(busyEffect), await wasm.play(busyEffect)];
    used.fx.seek(2);
    for (const { world, fx } of [used, fresh]) {
      call(fx);
      world.update(0.1);
      fx.seek(2.307);
    }
    expectNear(await used.fx.read(), await fresh.fx.read());
  });

  it('forgets a `start` that has lit a fading flame again', async () => {
    const [used, fresh] = [await wasm.play(flare), await wasm.play(flare)];
    used.fx.seek(1.5);
    used.fx.start();
    for (const { fx } of [used, fresh]) fx.seek(2.3);
    expect(await used.fx.read()).toEqual(await fresh.fx.read());
  });
});

it('starts ten times the finished instances, newest first, with ten times the work, and draws them in order', async () => {
  const work = [];
  for (const length of [300, 3000]) {
    const { world, effect } = await wasm.load(effectOf({ spawn: burst(1), lifetime: 0.1 }));
    const all = Array.from({ length }, (_, x) => world.spawn(effect, { position: [x, 0, 0] }));
    world.update(1);
    let looks = 0;
    for (const fx of all) {
      const { serial } = fx;
      Object.defineProperty(fx, 'serial', { get: () => (looks++, serial) });
    }
    for (const fx of all.toReversed()) fx.start();
    world.update(0.05);
    work.push(looks);
    const [{ x, count }] = world.sprites();
    expect([...x.subarray(0, count)]).toEqual([...all.keys()]);
  }
  expect(work[1]).toBeLessThan(15 * work[0]);
});

it('makes one lifetime of births for a prewarm or a pause of any length, and its own count for an emit', async () => {
  const { world, effect } = await wasm.load(
    effectOf({ spawn: { rate: 1000, bursts: [{ count: 50, every: 0.5 }] } }),
  );
  const counter = countBirths();
  const fx = world.spawn(effect, { prewarm: 3000.1 });
  expect(counter.births).toBeLessThan(1200);
  world.update(3000);
  expect(counter.births).toBeLessThan(2400);
  counter.births = 0;
  for (let i = 0; i < 100; i++) fx.emit(1);
  expect(counter.births).toBe(100);
});
