import type { SpriteBatch } from '../../../render/batches.js';

/** Joins each of `count` points to the next one of its strip, whose links begin at the word `first`. */
export function joinByLinks(
  joins: Uint8Array,
  at: number,
  count: number,
  links: Int32Array,
  first: number,
): void {
  for (let i = 0; i < count; i++)
    joins[at + i] = +(i + 1 < count && links[first + i] === links[first + i + 1]);
}

/** Joins the `points` of each trail, and no others. */
export function joinTrails(joins: Uint8Array, trails: number, points: number): void {
  const count = trails * points;
  joins.fill(1, 0, points - 1);
  joins[points - 1] = 0;
  for (let done = points; done < count; done *= 2) joins.copyWithin(done, 0, Math.min(done, count - done));
}

/** Writes how far along its strip each point lies from the head. A ribbon's head is its last point. */
export function measureStrips(
  { count, x, y, z }: SpriteBatch,
  joins: Uint8Array,
  distances: Float32Array,
  isHeadFirst: boolean,
): void {
  const step = isHeadFirst ? 1 : -1;
  const head = isHeadFirst ? 0 : count - 1;
  distances[head] = 0;
  for (let i = head + step, sum = 0; i >= 0 && i < count; i += step) {
    const last = i - step;
    const stride = Math.sqrt((x[i] - x[last]) ** 2 + (y[i] - y[last]) ** 2 + (z[i] - z[last]) ** 2);
    distances[i] = sum = joins[Math.min(i, last)] ? sum + stride : 0;
  }
}
