import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as presets from 'iskra/presets';
import { expect, it } from 'vitest';
import { advance, CADENCES } from '../conformance/stage.js';
import { calls, effects, perform } from './arbitraries.js';
import { copyColumns, interpreter, wasm } from './support.js';

const benchFolder = new URL('../../bench/effects/', import.meta.url);
const benchEffects = readdirSync(benchFolder).map((name) => {
  const file = JSON.parse(readFileSync(new URL(name, benchFolder), 'utf8'));
  // The benchmark's crowd would only make the same comparison slower.
  if (file.params?.rate) file.params.rate.default = 500;
  return [name, file];
});

// toEqual tells 0 from -0 and every float from its neighbour, so equal here is equal in each bit.
it.each([...Object.entries(presets), ...benchEffects])(
  'WASM and the interpreter agree on %s',
  async (_, file) => {
    const [fast, slow] = await Promise.all(
      [wasm, interpreter].map(async ({ play }) => {
        const { world, fx } = await play(file, { seed: 11 });
        advance(world, 1.3, CADENCES['uneven steps']);
        return { reading: await fx.read(), batches: copyColumns(world) };
      }),
    );
    expect(fast.reading.emitters.some(({ particles }) => particles.length > 0)).toBe(true);
    expect(fast).toEqual(slow);
  },
);

it('WASM and the interpreter agree on random effects under random calls', async () => {
  const script = fc.array(fc.tuple(fc.nat(2), calls), { minLength: 10, maxLength: 25 });
  let compared = 0;
  await fc.assert(
    fc.asyncProperty(effects, script, fc.boolean(), async (file, steps, yDown) => {
      const [fast, slow] = await Promise.all(
        [wasm, interpreter].map(async ({ load }) => {
          const { world, effect } = await load(file, { yDown });
          const instances = [world.spawn(effect), world.spawn(effect), world.spawn(effect)];
          for (const [target, call] of steps) perform(call, world, instances[target]);
          return {
            readings: await Promise.all(instances.map((fx) => fx.read())),
            batches: copyColumns(world),
          };
        }),
      );
      compared += fast.batches.flatMap(({ x }) => x).length;
      expect(fast).toEqual(slow);
    }),
    { seed: 1, numRuns: 30 },
  );
  expect(compared).toBeGreaterThan(3000);
});
