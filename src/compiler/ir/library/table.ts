import { bounded } from '../bounds.js';
import { build, floor, iadd, max, min, add, atMost, div, select, sub } from '../builder.js';
import { isConstant, type F32 } from '../graph.js';
import { toInteger, saturate } from './scalar.js';

/**
 * Entry `floor(at)` of a constant table, held to its ends. Pass the same array for the same table. It may have
 * 2^22 entries, up to which `toInteger` is exact.
 */
export function entryOf(table: ArrayLike<number>, at: F32): F32 {
  const place = floor(min(table.length - 1, max(0, at)));
  if (isConstant(place)) return table[place];
  let [low, high] = [Infinity, -Infinity];
  for (let i = 0; i < table.length; i++) [low, high] = [Math.min(low, table[i]), Math.max(high, table[i])];
  return bounded(build('lookup', [iadd(toInteger(place), place.graph.data.startOf(table))]) as F32, [
    low,
    high,
  ]);
}

/**
 * The part that `at` falls in, and how far into it, by bisection. Unlike an alias table it keeps the order,
 * so evenly spaced draws stay evenly spaced.
 */
export function locate(boundaries: readonly number[], at: F32): { part: F32; share: F32 } {
  let part: F32 = 0;
  for (let left = boundaries.length - 1; left > 1; left = Math.ceil(left / 2)) {
    const middle = add(part, left >> 1);
    part = select(atMost(entryOf(boundaries, middle), at), middle, part);
  }
  const [start, end] = [entryOf(boundaries, part), entryOf(boundaries, add(part, 1))];
  return { part, share: saturate(div(sub(at, start), max(sub(end, start), 1e-30))) };
}
