import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { IndexOrder } from '../../src/backends/cpu/output/index-order.js';
import { createWasmMachine } from '../../src/backends/cpu/kernels/wasm.js';
import { planKernel } from '../../src/codegen/kernel.js';
import { range } from '../conformance/numbers.js';

const { heap, rank } = (await createWasmMachine([planKernel('scatter', 1, [])], { data: [] }))!;
const STRIDE = 1024;
const first = heap.require(4 * (2 * STRIDE + 1)) / 4 + 1;

/** The living lanes in the order of their places, which begin at the fifth. */
function sortLanes(order: IndexOrder, keys: number[], alive = keys.map(() => true)) {
  const memory = heap.integers;
  memory.set([7, ...alive.map((lives) => -lives), 7], first - 1);
  memory.set(keys, first + STRIDE);
  const living = order.place(memory, first, keys.length, STRIDE, 5);
  const places = [...memory.subarray(first, first + keys.length)];
  expect([memory[first - 1], memory[first + keys.length]]).toEqual([7, 7]);
  expect(places.map((place) => place !== STRIDE - 1)).toEqual(alive);
  return range(living).map((i) => places.indexOf(5 + i));
}

describe.each([
  ['alone', undefined],
  ['with WASM', rank],
])('the order of children, %s', (_, quickRank) => {
  it('orders the children of many parents as a stable sort does, dense or sparse, among the dead and across the wrap', () => {
    const order = new IndexOrder(1, quickRank);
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
    expect(sortLanes(new IndexOrder(1, quickRank), [7, 3, 7, 0])).toEqual([3, 1, 0, 2]);
  });
});

it('leaves close indices to WASM, and distant ones to JavaScript', () => {
  const results: number[] = [];
  const order = new IndexOrder(1, (...call) => results[results.push(rank!(...call)) - 1]);
  sortLanes(order, [90, 3, 40]);
  sortLanes(order, [90_000, 3, 40]);
  expect(results).toEqual([3, -1]);
});
