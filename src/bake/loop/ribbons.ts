import type { SpriteBatch } from '../../render/batches.js';

/** A link this many times as long as those beside it means that the source has jumped. */
const JUMP = 4;

/** Joins the last point of each copy to the first of the next. `counts` has the points of each, in order. */
export function joinCopies({ joins, count, x, y, z }: SpriteBatch, counts: readonly number[]): void {
  if (!joins) return;
  const link = (i: number): number => Math.hypot(x[i + 1] - x[i], y[i + 1] - y[i], z[i + 1] - z[i]);
  let last = -1;
  for (const points of counts) {
    last += points;
    if (points === 0 || last + 1 >= count) continue;
    const beside = [last - 1, last + 1].filter((i) => joins[i]).map(link);
    joins[last] = +(beside.length === 0 || link(last) <= JUMP * Math.max(...beside));
  }
}
