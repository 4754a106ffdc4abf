import fc from 'fast-check';
import { expect, it } from 'vitest';
import { IndexOrder } from '../../src/backends/cpu/output/index-order.js';
import { range } from '../conformance/numbers.js';

/** Sorts a column of lane numbers, which lies on both sides of the keys. */
function sortLanes(order: IndexOrder, keys: number[]) {
  const lanes = range(keys.length);
  const memory = Int32Array.from([-1, ...lanes, ...keys, ...lanes, -1]);
  order.sort(memory, 1, keys.length, 3, keys.length, 1 + keys.length);
  const column = (n: number) => [...memory.subarray(1 + n * keys.length, 1 + (n + 1) * keys.length)];
  expect([memory[0], memory.at(-1), column(2)]).toEqual([-1, -1, column(0)]);
  return column(0);
}

it('orders the children of many parents as a stable sort does, dense or sparse, with trails and across the wrap', () => {
  const order = new IndexOrder();
  const families = fc.record({
    parents: fc.uniqueArray(fc.nat(400), { minLength: 2, maxLength: 200, size: 'max' }),
    children: fc.integer({ min: 1, max: 5 }),
    spare: fc.constantFrom(0, 1, 30, 5000, 2 ** 22),
    points: fc.integer({ min: 1, max: 3 }),
    origin: fc.constantFrom(0, 2 ** 31 - 100, 2 ** 32 - 100),
  });
  fc.assert(
    fc.property(families, ({ parents, children, spare, points, origin }) => {
      const keys = parents.flatMap((parent) =>
        range(children * points).map((i) => origin + parent * (children + spare) + Math.floor(i / points)),
      );
      expect(sortLanes(order, keys)).toEqual(range(keys.length).sort((a, b) => keys[a] - keys[b]));
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('loses no sprite where two indices have wrapped onto one', () => {
  expect(sortLanes(new IndexOrder(), [7, 3, 7, 0])).toEqual([3, 1, 0, 2]);
});
