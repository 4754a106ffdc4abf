import type { Seconds } from '../../compiler/schema/seconds.js';
import type { Span } from '../shared/numbers.js';
import type { Spawn } from '../shared/types.js';
import type { Scaled, Source } from './read.js';
import { minus, over, plus, tidied, tidy, times, type Term } from './terms.js';
import { isRandom } from './tracks.js';

/** libGDX emits a frame at a time. Its editors run at 60 frames a second. */
export const FRAME = 1 / 60;

/**
 * One run of an emitter, in seconds: the delay, then the duration. A continuous emitter repeats both. Iskra's cycle
 * is a duration and the next delay.
 */
export interface Cycle {
  readonly delay: Span;
  /** In whole frames. */
  readonly duration: Span;
  readonly repeats: boolean;
  /** It waits out a delay between its runs. */
  readonly pauses: boolean;
  /** How far the duration has run, from 0 to 1. */
  readonly progress: Term;
}

function inSeconds(milliseconds: Span): Span {
  const [a, b] = milliseconds.map((end) => Math.max(0, end / 1000));
  return [Math.min(a, b), Math.max(a, b)];
}

/** The duration within a cycle of a continuous emitter. One draw serves it and the delay. */
function runOf({ delay, duration }: Pick<Cycle, 'delay' | 'duration'>): Term {
  if (!isRandom(duration)) return duration[0];
  const share = (duration[1] - duration[0]) / (duration[1] - duration[0] + delay[1] - delay[0]);
  return plus(times(share, 'cycleLength'), minus(duration[0], share * (duration[0] + delay[0])));
}

export function cycleOf(source: Source): Cycle {
  const [delay, exact, repeats] = [
    inSeconds(source.delay),
    inSeconds(source.duration),
    source.options.continuous,
  ];
  const frames = exact.map((end) => Math.max(Math.ceil(end / FRAME - 1e-6), repeats ? 1 : 0));
  const duration: Span = [frames[0] * FRAME, frames[1] * FRAME];
  const pauses = repeats && delay[1] > 0;
  const isWhole = !pauses && (isRandom(duration) || tidy(duration[1]) === tidy(exact[1]));
  const length = isRandom(duration) ? runOf({ delay, duration }) : exact[1];
  // Within one frame, libGDX's timer is past the end before it is read.
  const progress = frames[1] <= 1 ? 1 : isWhole ? 'cycleLife' : over('cycleTime', length);
  return { delay, duration, repeats, pauses, progress };
}

const secondsOf = ([min, max]: Span): Seconds =>
  tidy(min) === tidy(max) ? tidy(min) : { min: tidy(min), max: tidy(max) };

/** The keys of `spawn` that say when it runs. With no pauses, a `cycle` is written only if some value `isRead` from it. */
export function timingOf(cycle: Cycle, isRead: boolean): Spawn {
  const { delay, duration, repeats, pauses } = cycle;
  const start = { delay: secondsOf(delay) || undefined };
  if (!repeats) return { ...start, duration: duration[1] > 0 ? secondsOf(duration) : undefined };
  if (!pauses && !isRead) return start;
  const length = secondsOf([delay[0] + duration[0], delay[1] + duration[1]]);
  return { ...start, cycle: length, duration: pauses ? tidied(runOf(cycle)) : undefined };
}

/** libGDX keeps emission and milliseconds as integers. A range is left alone. */
export function truncated(value: Scaled): Scaled {
  const whole = (span: Span): Span => (isRandom(span) ? span : [Math.trunc(span[0]), Math.trunc(span[1])]);
  return { ...value, low: whole(value.low), high: whole(value.high) };
}
