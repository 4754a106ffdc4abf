export const TICKS_PER_SECOND = 60;
export const TICK = 1 / TICKS_PER_SECOND;
/** Times this close count as equal. */
export const INSTANT = 1e-6;
export const HOUR = 3600;
export const TICKS_PER_HOUR = HOUR * TICKS_PER_SECOND;

/**
 * The tick that a time belongs to: the one with start < time ≤ end. A tick thus begins only once the
 * clock has moved into it, and sees whatever the host set on its boundary. Time 0 ends tick -1.
 */
export function tickAt(time: number): number {
  const tick = Math.ceil((time - INSTANT) * TICKS_PER_SECOND) - 1;
  // V8 keeps a field that has held only small integers in its object, and any other number on the heap.
  return Math.abs(tick) < 2 ** 30 ? tick | 0 : tick;
}
