import { readdirSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { cpu } from 'iskra';
import * as presets from 'iskra/presets';
import { expect, it } from 'vitest';
import { FUNCTIONS } from '../../src/compiler/language/functions.js';
import { range } from '../conformance/numbers.js';
import { advance, burst, CADENCES } from '../conformance/stage.js';
import { copyColumns, interpreter, wasm } from '../runtime/support.js';
import { runs, scaled } from './effort.js';
import { calls, perform, type Call } from './random/calls.js';
import { wildEffects } from './random/effects.js';
import { mend } from './random/mend.js';
import { withEffect } from './random/perform.js';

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
        advance(world, Math.min(1.3, file.still ?? 1.3), CADENCES['uneven steps']);
        return { reading: await fx.read(), batches: copyColumns(world) };
      }),
    );
    expect(fast.reading.emitters.some(({ particles }) => particles.length > 0)).toBe(true);
    expect(fast).toEqual(slow);
  },
);

const columnsOf = (batches: object[]) => batches.flatMap((batch) => Object.entries<number[]>(batch as never));

// Random expressions seldom come to these values, and machines differ most on them.
it('WASM and the interpreter agree on every function of NaN, infinity and -0, and no sprite has a NaN', async () => {
  const edges = ['zero / zero', '1 / zero', '-1 / zero', 'zero', '-zero', '-1.5', '2.5'];
  const edgeAt = (digit: number) =>
    edges.reduce(
      (others, edge, i) =>
        `mod(floor((index + 0.5) / ${edges.length ** digit}), ${edges.length}) == ${i} ? ${edge} : ${others}`,
    );
  const attributes = { a: edgeAt(0), b: edgeAt(1), c: edgeAt(2) };
  const terms = [
    ...[...FUNCTIONS]
      .filter(([name, { arity }]) => arity && !['cross', 'curlNoise'].includes(name))
      .map(
        ([name, { arity }]) =>
          `${name}(${Object.keys(attributes).slice(0, arity)})${name === 'hsv' ? '.g' : ''}`,
      ),
    'curlNoise(vec3(a, b, c)).y',
    ...['+', '-', '*', '/'].map((operator) => `a ${operator} b`),
    ...['<', '<=', '==', '!='].map((operator) => `a ${operator} b ? 1 : c`),
  ];
  const count = edges.length ** 3;
  const emitters = range(Math.ceil(terms.length / 3)).map((i) => {
    const [x, y = 'a', rotation = 'a'] = terms.slice(3 * i);
    const look = { size: `vec2(${x}, ${y})`, rotation, color: 'vec4(a, b, c, 1)' };
    return { spawn: burst(count), attributes, ...look };
  });
  const file = { version: 1, params: { zero: { default: 0 } }, emitters };
  const [fast, slow] = await Promise.all(
    [wasm, interpreter].map(async ({ play }) => {
      const { world, fx } = await play(file);
      world.update(0.1);
      return { reading: await fx.read(), batches: copyColumns(world) };
    }),
  );
  expect(fast.batches.map(({ x }) => x.length)).toEqual(emitters.map(() => count));
  if (!isDeepStrictEqual(fast, slow)) expect(fast).toEqual(slow);
  expect(columnsOf(fast.batches).filter(([, values]) => !values.every(Number.isFinite))).toEqual([]);
});

/** Mostly a few, and at times enough to fill more than one list of jobs. */
const crowd = fc.oneof(
  { arbitrary: fc.integer({ min: 1, max: 4 }), weight: 11 },
  { arbitrary: fc.integer({ min: 62, max: 70 }), weight: 1 },
);
/** Fills a page of 64 particles, or two, but for one, exactly, or with one over. */
const pageful = fc.constantFrom(63, 64, 65, 127, 128, 129).map((count): Call => ['emit', count]);
const scripts = fc.array(
  fc.tuple(fc.nat(69), fc.oneof({ arbitrary: calls, weight: 9 }, { arbitrary: pageful, weight: 1 })),
  {
    maxLength: 24,
    size: 'max',
  },
);

it('WASM and the interpreter agree on random effects under random calls, and no sprite has a NaN', async () => {
  let compared = 0;
  await fc.assert(
    fc.asyncProperty(wildEffects, crowd, scripts, fc.boolean(), async (drawn, count, script, yDown) => {
      // A prewarm would only make a crowd slow.
      const file = await mend(count > 4 ? { ...drawn, prewarm: 0 } : drawn);
      const play = (wasm: boolean) =>
        withEffect(cpu({ wasm }), file, yDown, async (world, spawn) => {
          const instances = range(count).map((i) =>
            spawn({ params: { heat: (i % 5) + 0.5 }, position: [i % 3, 0] }),
          );
          const [events, sprites] = [[] as object[], [] as [string, number[]][]];
          for (const type of ['death', 'collision'] as const)
            world.on(type, (event) => events.push({ ...event, instance: instances.indexOf(event.instance) }));
          for (const [step, [target, call]] of [
            ...script,
            [0, ['update', 0.3]] as [number, Call],
          ].entries()) {
            perform(call, world, instances[target % count]);
            if (step % 6 === script.length % 6) sprites.push(...columnsOf(copyColumns(world)));
          }
          return { events, sprites, readings: await Promise.all(instances.map((fx) => fx.read())) };
        });
      const [fast, slow] = [await play(true), await play(false)];
      if (!isDeepStrictEqual(fast, slow)) expect(fast, JSON.stringify(file)).toEqual(slow);
      const broken = fast.sprites.filter(([, values]) => !values.every(Number.isFinite));
      expect(
        broken.map(([name]) => name),
        JSON.stringify(file),
      ).toEqual([]);
      compared += fast.sprites.reduce((sum, [name, { length }]) => sum + (name === 'x' ? length : 0), 0);
    }),
    runs(20),
  );
  expect(compared).toBeGreaterThan(scaled(2000));
});
