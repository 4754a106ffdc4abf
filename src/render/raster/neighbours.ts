import type { SpriteBatch } from '../batches.js';

/** How many places after point `i` its neighbour `step` lies, as `DrawPrograms` defines it. 0 if it has none. */
export function placesTo({ count, joins, x, y, z, width }: SpriteBatch, i: number, step: number): number {
  const way = step < 0 ? -1 : 1;
  let at = i;
  let left = Math.abs(width[i]);
  while (at !== i + step && at + way >= 0 && at + way < count && joins?.[Math.min(at, at + way)]) {
    const next = at + way;
    left -= Math.sqrt((x[next] - x[at]) ** 2 + (y[next] - y[at]) ** 2 + (z[next] - z[at]) ** 2);
    at = next;
    if (!(left > 0)) break;
  }
  return at - i;
}
