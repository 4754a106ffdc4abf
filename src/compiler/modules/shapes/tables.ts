import { add, mul } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import { entryOf } from '../../ir/library/table.js';
import type { Vector } from '../../ir/library/vector.js';

/** The most points, vertices, triangles or pixels of one shape. */
export const MAX_PARTS = 65_536;

/** Memoises by object, so that a shape that is lowered again shares its tables. */
export function memoized<Key extends object, Result>(work: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    if (!results.has(key)) results.set(key, work(key));
    return results.get(key) as Result;
  };
}

/** Row `at` of a table with three numbers to a row. */
export function tripleOf(table: readonly number[], at: F32): Vector {
  return [0, 1, 2].map((i) => entryOf(table, add(mul(at, 3), i)));
}
