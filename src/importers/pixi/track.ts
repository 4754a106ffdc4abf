import { interpolate, type Keyframe, type Track } from '../shared/keyframes.js';

const SAMPLES = 1000;
/** How far an eased track may stray, as a share of its range. */
const TOLERANCE = 0.002;

export const constant = (...value: number[]): Track => [[0, value]];

export const isConstant = (track: Track): boolean =>
  track.every(([, value]) => value.every((x, i) => x === track[0][1][i]));

/** Douglas and Peucker: keeps the keys that a straight line would miss. */
function simplified(keys: Track, tolerance: number): Track {
  const [first, last] = [keys[0], keys[keys.length - 1]];
  const misses = keys.map(([life, value]) =>
    Math.max(...interpolate(first, last, life).map((x, i) => Math.abs(x - value[i]))),
  );
  const worst = misses.indexOf(Math.max(...misses));
  if (misses[worst] <= tolerance || worst === 0 || worst === keys.length - 1) return [first, last];
  return [
    ...simplified(keys.slice(0, worst + 1), tolerance),
    ...simplified(keys.slice(worst), tolerance).slice(1),
  ];
}

export function sampled(valueOf: (life: number) => readonly number[]): Track {
  const keys = Array.from({ length: SAMPLES + 1 }, (_, i): Keyframe => [i / SAMPLES, valueOf(i / SAMPLES)]);
  const ranges = keys[0][1].map((_, i) => {
    const values = keys.map(([, value]) => value[i]);
    return Math.max(...values) - Math.min(...values);
  });
  return simplified(keys, TOLERANCE * Math.max(...ranges));
}
