import fc from 'fast-check';
import { expect, it } from 'vitest';
import { IndexOrder } from '../../src/backends/cpu/output/index-order.js';
import { range } from '../conformance/numbers.js';

const NOWHERE = -4;

/** The living lanes in the order of their places, which are 12 bytes apart and begin at the fifth. */
function sortLanes(order: IndexOrder, keys: number[], alive = keys.map(() => true)) {
  const { length } = keys;
  const memory = Int32Array.from([7, ...alive.map((lives) => -lives), ...keys]);
  const living = order.place(memory, 1, length, length, 5, NOWHERE);
  const places = [...memory.subarray(1, 1 + length)];
  expect([memory[0], places.map((place) => place !== NOWHERE)]).toEqual([7, alive]);
  return range(living).map((i) => places.indexOf(12 * (5 + i)));
}

it('orders the children of many parents as a stable sort does, dense or sparse, among the dead and across the wrap', () => {
  const order = new IndexOrder(1, 12);
  const families = fc.record({
    parents: fc.uniqueArray(fc.nat(400), { minLength: 2, maxLength: 200, size: 'max' }),
    children: fc.integer({ min: 1, max: 5 }),
    spare: fc.constantFrom(0, 1, 30, 5000, 2 ** 22),
    deaths: fc.constantFrom(2, 3, 7, 5000),
    origin: fc.constantFrom(0, 2 ** 31 - 100, 2 ** 32 - 100),
  });
  fc.assert(
    fc.property(families, ({ parents, children, spare, deaths, origin }) => {
      const keys = parents.flatMap((parent) =>
        range(children).map((i) => origin + parent * (children + spare) + i),
      );
      const alive = keys.map((_, lane) => lane % deaths !== 1);
      expect(sortLanes(order, keys, alive)).toEqual(
        range(keys.length)
          .filter((lane) => alive[lane])
          .sort((a, b) => keys[a] - keys[b]),
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('loses no sprite where two indices have wrapped onto one', () => {
  expect(sortLanes(new IndexOrder(1, 12), [7, 3, 7, 0])).toEqual([3, 1, 0, 2]);
});
