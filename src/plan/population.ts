export interface Burst {
  readonly time: number;
  readonly count: number;
  readonly every: number | undefined;
}

/** The most births of a schedule within `window` seconds, and the key of `spawn` that makes the most of them. */
export function mostWithin(
  window: number,
  rate: number,
  bursts: readonly Burst[],
): [births: number, key: (string | number)[]] {
  let lasting = rate * window;
  let largest = lasting;
  let key: (string | number)[] = ['rate'];
  // Bursts that do not repeat add up only if they have the same time.
  const together = new Map<number, number>();
  bursts.forEach(({ time, count, every }, i) => {
    if (every) lasting += count *= Math.max(1, Math.ceil(window / every - 1e-6));
    else together.set(time, (together.get(time) ?? 0) + count);
    if (count > largest) [largest, key] = [count, ['bursts', i, 'count']];
  });
  return [lasting + [...together.values()].reduce((a, b) => Math.max(a, b), 0), key];
}
