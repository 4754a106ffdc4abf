import { describe, expect, it, onTestFinished } from 'vitest';
import { Evaluator } from '../../src/plan/evaluator.js';
import { expectNear } from '../conformance/numbers.js';
import { advance, effectOf, emitterOf } from '../conformance/stage.js';
import { wasm } from './support.js';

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
