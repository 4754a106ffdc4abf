export type Key = readonly [life: number, value: readonly number[]];
/** Straight lines through keys, over a life. Two keys at one life make a step. */
export type Track = readonly Key[];

const SAMPLES = 1000;
/** How far an eased track may stray, as a share of its range. */
const TOLERANCE = 0.002;

export const constant = (...value: number[]): Track => [[0, value]];

export const isConstant = (track: Track): boolean =>
  track.every(([, value]) => value.every((x, i) => x === track[0][1][i]));

export function between([start, from]: Key, [end, to]: Key, life: number): readonly number[] {
  return end > start ? from.map((x, i) => x + ((to[i] - x) * (life - start)) / (end - start)) : from;
}

/** At a step, this is the value before it unless `isAfter`. */
export function valueAt(track: Track, life: number, isAfter = false): readonly number[] {
  const next = track.findIndex(([time]) => (isAfter ? time > life : time >= life));
  if (next < 0) return track[track.length - 1][1];
  return next === 0 ? track[0][1] : between(track[next - 1], track[next], life);
}

/** Douglas and Peucker: keeps the keys that a straight line would miss. */
function simplified(keys: Track, tolerance: number): Track {
  const [first, last] = [keys[0], keys[keys.length - 1]];
  const misses = keys.map(([life, value]) =>
    Math.max(...between(first, last, life).map((x, i) => Math.abs(x - value[i]))),
  );
  const worst = misses.indexOf(Math.max(...misses));
  if (misses[worst] <= tolerance || worst === 0 || worst === keys.length - 1) return [first, last];
  return [
    ...simplified(keys.slice(0, worst + 1), tolerance),
    ...simplified(keys.slice(worst), tolerance).slice(1),
  ];
}

export function sampled(valueOf: (life: number) => readonly number[]): Track {
  const keys = Array.from({ length: SAMPLES + 1 }, (_, i): Key => [i / SAMPLES, valueOf(i / SAMPLES)]);
  const ranges = keys[0][1].map((_, i) => {
    const values = keys.map(([, value]) => value[i]);
    return Math.max(...values) - Math.min(...values);
  });
  return simplified(keys, TOLERANCE * Math.max(...ranges));
}
