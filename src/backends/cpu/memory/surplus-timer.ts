/** Seconds for which memory must lie idle before it is given back. A load that comes and goes faster keeps it. */
export const TRIM_AFTER = 20;
/** A move would cost more than less than this is worth. */
const LEAST_SURPLUS = 2 ** 20;

export const hasSurplus = (size: number, used: number): boolean =>
  size - used > Math.max(used, LEAST_SURPLUS);

/** Tells when most of a memory has been idle for long enough. */
export class SurplusTimer {
  private idleFor = 0.5;
  private size = 0;

  /** Takes the bytes at the end of an update of `dt` seconds. */
  isDue(dt: number, size: number, used: number): boolean {
    this.idleFor = hasSurplus(size, used) ? (size === this.size ? this.idleFor : 0) + dt : 0;
    this.size = size;
    if (this.idleFor < TRIM_AFTER) return false;
    this.idleFor = 0;
    return true;
  }
}
