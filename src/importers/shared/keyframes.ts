// Values that run in straight lines from key to key, as the gradients of most engines do.
import { clamp01 } from '../../math/clamp.js';

export type Keyframe = readonly [time: number, value: readonly number[]];
/** In order of time. Two keys at one time make a step. */
export type Track = readonly Keyframe[];

/** The first of `count` indices that passes a test which all later ones pass too, or else `count`. */
export function firstIndex(count: number, passes: (index: number) => boolean): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** On the line through two keys, also beyond them. */
export function interpolate([start, from]: Keyframe, [end, to]: Keyframe, time: number): readonly number[] {
  return end > start ? from.map((x, i) => x + ((to[i] - x) * (time - start)) / (end - start)) : from;
}

/** A track holds its ends. At a step, this is the value before it unless `isAfter`. */
export function trackAt(track: Track, time: number, isAfter = false): readonly number[] {
  const next = firstIndex(track.length, (i) => (isAfter ? track[i][0] > time : track[i][0] >= time));
  if (next === 0 || next === track.length) return track[Math.max(next - 1, 0)][1];
  return interpolate(track[next - 1], track[next], time);
}

/** The keys of a curve from 0 to 1 that bends at these times: one for each, and two where its value steps. */
export function keysAt<Value>(
  times: readonly number[],
  valueAt: (time: number, isAfter: boolean) => Value,
): [time: number, value: Value][] {
  return [...new Set(times.map(clamp01))]
    .sort((a, b) => a - b)
    .flatMap((time) => {
      // Nothing comes before 0, or after 1.
      const [before, after] = [valueAt(time, time === 0), valueAt(time, time < 1)];
      const values = `${before}` === `${after}` ? [after] : [before, after];
      return values.map((value): [number, Value] => [time, value]);
    });
}
