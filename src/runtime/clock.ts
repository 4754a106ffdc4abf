/** About 31,000 years. Past it, a double can no longer tell one tick from the next with room to spare. */
export const LATEST = 1e12;

export function checkTime(name: string, seconds: number, added = 0): void {
  if (typeof seconds === 'number' && seconds >= 0 && seconds + added <= LATEST) return;
  if (typeof seconds !== 'number')
    throw new RangeError(`${name} must be a number, but is of type ${typeof seconds}`);
  const wanted =
    seconds > 0 && seconds < Infinity
      ? `keep the clock under ${LATEST} seconds`
      : 'be a finite number, 0 or more';
  throw new RangeError(`${name} must ${wanted}, but is ${seconds}`);
}

/** Holds a time for the next call. As an argument, V8 would put it on the heap. */
export const seconds = new Float64Array(1);

/** Adds up time by Kahan's method, so that a week of frames sums to a week. */
export class Clock {
  time = 0;
  excess = 0;

  add(dt: number): void {
    const before = this.time;
    const step = dt - this.excess;
    const time = step > 0 ? before + step : before;
    this.excess = time - before - step;
    this.time = time;
  }
}
