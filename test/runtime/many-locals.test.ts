// A WASM function may have 50,000 locals, and an emitter within its limit of operations may have more values.
import { expect, it } from 'vitest';
import { range } from '../conformance/numbers.js';
import { wasm } from './support.js';

/** `first`, and a hundred terms for each of `count` expressions. Terms are numbered from 1. */
const sums = (count: number, first: string, term: (k: number) => string) =>
  range(count).map((i) => [first, ...range(100).map((j) => term(100 * i + j + 1))].join('+'));

async function particleOf(keys: object) {
  const emitter = { spawn: { bursts: [{ count: 1 }] }, ...keys };
  const file = { version: 1, view: { height: 1 }, params: { p: { default: 1 } }, emitters: [emitter] };
  const { world, fx } = await wasm.play(file as never);
  world.update(0.5);
  return (await fx.read()).emitters[0].particles[0];
}

it('plays an emitter with 51,000 constants', async () => {
  const forces = sums(510, 'zero', (k) => `${k}e-9`).map((x) => ({
    type: 'acceleration',
    value: `vec3(${x}, 0, 0)`,
  }));
  const { velocity } = await particleOf({ attributes: { zero: 'floor(random(0, 0.5))' }, forces });
  expect(velocity[0]).toBeCloseTo(0.5 * ((51_000 * 51_001) / 2) * 1e-9, 4);
});

it("plays an emitter with 49,200 values that are the instance's", async () => {
  const keys = sums(164, '0', (k) => `(age<p*${3 * k}?p*${3 * k + 1}:p*${3 * k + 2})`);
  const { size } = await particleOf({ size: { curve: keys.map((x, i) => [i / keys.length, x]) } });
  // Half way through the life is key 82, which adds 3k + 1 for k from 8,201 to 8,300.
  expect((size as number) / (3 * 100 * 8250.5 + 100)).toBeCloseTo(1, 4);
});
