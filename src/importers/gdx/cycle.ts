import type { Conversion } from '../conversion.js';
import type { Span } from '../numbers.js';
import type { Scaled, Source } from './read.js';
import { call, minus, over, spell, type Term } from './terms.js';
import { isRandom, middleOf } from './tracks.js';

/** libGDX emits a frame at a time. Its editors run at 60 frames a second. */
export const FRAME = 1 / 60;

/** One run of an emitter, in seconds: the delay, then the duration. A continuous emitter repeats both. */
export interface Cycle {
  readonly delay: number;
  readonly duration: number;
  readonly repeats: boolean;
  /** How far the duration has run, from 0 to 1. */
  readonly progress: Term;
  /** True only while the emitter is not waiting out a later delay. Absent if it never does. */
  readonly isRunning?: string;
}

export const ONCE_A_CYCLE = 'libGDX draws it once for each cycle of the emitter';

export function cycleOf(
  { name, delay: wait, duration: run, options }: Source,
  conversion: Conversion,
): Cycle {
  const seconds = (title: string, span: Span): number => {
    if (isRandom(span))
      conversion.lose(`${name}.${title}`, 'approximated', `${ONCE_A_CYCLE}; the middle of its range is used`);
    return Math.max(0, middleOf(span) / 1000);
  };
  const [delay, exact, repeats] = [seconds('Delay', wait), seconds('Duration', run), options.continuous];
  const frames = Math.ceil(exact / FRAME - 1e-6);
  const duration = Math.max(frames, repeats ? 1 : 0) * FRAME;
  const elapsed = delay > 0 ? call('max', minus('time', delay), 0) : 'time';
  const clock = repeats ? call('mod', elapsed, delay + duration) : elapsed;
  return {
    delay,
    duration,
    repeats,
    // Within one frame, libGDX's timer is past the end before it is read.
    progress: frames > 1 ? over(clock, exact) : 1,
    isRunning: repeats && delay > 0 ? `${clock} < ${spell(duration)}` : undefined,
  };
}

/** libGDX keeps emission and milliseconds as integers. A range is left alone. */
export function truncated(value: Scaled): Scaled {
  const whole = (span: Span): Span => (isRandom(span) ? span : [Math.trunc(span[0]), Math.trunc(span[1])]);
  return { ...value, low: whole(value.low), high: whole(value.high) };
}
