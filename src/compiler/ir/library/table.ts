import { bounded } from '../bounds.js';
import { build, floor, iadd, max, min } from '../builder.js';
import { isConstant, type F32 } from '../graph.js';
import { toInteger } from './scalar.js';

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
