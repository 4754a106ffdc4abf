import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compileSource } from '../../src/loading/compile-source.js';
import { decodePlan } from '../../src/plan/decode.js';
import { UNIFORMS } from '../../src/plan/layout.js';
import { longestWith } from '../../src/plan/lifetime.js';
import { compile, expectSame, outcomeOf, watchWarnings } from '../plan/support.js';
import { newWorld } from '../runtime/support.js';
import { isLongRun, runs } from './effort.js';
import { tameEffects, wildEffects } from './random/effects.js';
import { wild } from './random/expressions.js';
import { isSolid, mend } from './random/mend.js';
import { number, vector } from './random/numbers.js';

it('plays a random effect compiled as from its source', async () => {
  const warnings = watchWarnings();
  const property = fc.asyncProperty(
    isLongRun ? wildEffects : tameEffects,
    fc.boolean(),
    async (drawn, yDown) => {
      // Fitting a view is the slow part, and the presets cover it.
      const file = { ...(await mend(drawn)), view: { height: 1 }, prewarm: 0 };
      const options = { yDown, isSolid };
      expectSame(await outcomeOf(await compile(file), options), await outcomeOf(file, options));
      expect(warnings).toEqual([]);
    },
  );
  await fc.assert(property, runs(5));
});

const PARAMS = { heat: { default: 1, min: -4, max: 4 }, wind: { default: [1, 0, -0.5] } };
const paramValues = fc.record({ heat: number(-4, 4), wind: vector(5) });
const uniformsOf = ({ heat, wind }: { heat: number; wind: number[] }) => [
  ...Array<number>(UNIFORMS.params).fill(0),
  ...[heat, ...wind].map(Math.fround),
];

async function emitterPlanOf(emitter: object) {
  const { stored } = await compileSource({ version: 1, params: PARAMS, emitters: [emitter] }, {});
  return (await decodePlan(stored, false)).emitters[0];
}

it('bounds a random amount at every time, under random params', async () => {
  const times = fc.array(fc.oneof(number(0, 5), number(0, 3600)), { minLength: 8, maxLength: 8 });
  const property = fc.asyncProperty(wild.spawn.scalar, paramValues, times, async (rate, params, times) => {
    const amount = (await emitterPlanOf({ maxParticles: 1, spawn: { rate } })).schedule.rate!;
    const uniforms = uniformsOf(params);
    for (const time of times) expect(amount.at(uniforms, time)).toBeLessThanOrEqual(amount.most(uniforms));
  });
  await fc.assert(property, runs(150));
});

it('bounds the lifetimes that a back end gives, under random params', async () => {
  const property = fc.asyncProperty(wild.birth.scalar, paramValues, async (lifetime, params) => {
    const emitter = { lifetime, maxLifetime: 50, spawn: { bursts: [{ count: 32 }] } };
    const plan = await emitterPlanOf(emitter).catch((error) => {
      // A constant that is no number has no bound.
      fc.pre(!/no upper bound/.test(error.message));
      throw error;
    });
    const longest = longestWith(plan.lifetime, uniformsOf(params), UNIFORMS.params);
    // The host retires particles by the bound, so their lifetimes are read as the sizes of others.
    const witness = { ...emitter, lifetime: 1, attributes: { seconds: lifetime }, size: 'seconds' };
    const world = newWorld();
    const instance = world.spawn(await world.load({ version: 1, params: PARAMS, emitters: [witness] }), {
      params,
    });
    world.update(0.01);
    const [batch] = world.sprites();
    expect(instance.count).toBe(32);
    for (const seconds of batch.width.subarray(0, batch.count))
      expect(Math.min(seconds, 50)).toBeLessThanOrEqual(longest);
    world.dispose();
  });
  await fc.assert(property, runs(60));
});
