import { batch, computed, signal } from '@preact/signals';
import { HOUR, INSTANT, TICKS_PER_SECOND } from 'iskra/tools';
import { clamp } from '../../clamp.js';
import { time } from '../../state.js';
import { lanes } from '../effect/facts.js';
import { endOf } from '../effect/lanes.js';
import { forgetDrags } from '../stage/recording.js';

export interface Range {
  readonly from: number;
  readonly to: number;
}

/** The seconds that the ruler shows of an endless effect. */
const PAGE = 10;
/** Between a one-shot's last particle and its replay. */
const REPLAY_PAUSE = 0.25;
const SHORTEST_LOOP = 1 / TICKS_PER_SECOND;
const LATEST = 24 * HOUR;

export const isPlaying = signal(false);
/** While the playhead is dragged, the pointer sets the time. */
export const isScrubbing = signal(false);
export const speed = signal(1);
export const isLooping = signal(true);
export const chosenRange = signal<Range | undefined>(undefined);

/** Infinite for an endless effect. */
const length = computed(() => Math.ceil((endOf(lanes.value) + REPLAY_PAUSE) * 10) / 10);

/** What plays. Left alone, a one-shot plays to its end and an endless effect runs on. */
export const range = computed<Range>(() => chosenRange.value ?? { from: 0, to: length.value });

const pageLength = computed(() => (length.value < Infinity ? length.value : PAGE));
const pageNumber = computed(() => Math.max(0, Math.ceil((time.value - INSTANT) / pageLength.value) - 1));

/** What the ruler shows. It turns over when the playhead leaves it. */
export const page = computed<Range>(() => ({
  from: pageNumber.value * pageLength.value,
  to: (pageNumber.value + 1) * pageLength.value,
}));

/** A drag of the playhead may leave the page, but not a one-shot's end. */
export const scrubLimit = computed(() => Math.max(length.value, page.value.to));

/** To the nearest frame, so that scrubbing and stepping meet the same moments. */
export const snap = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND) / TICKS_PER_SECOND;

export function seek(seconds: number): void {
  time.value = clamp(seconds, 0, LATEST);
}

export function step(frames: number): void {
  batch(() => {
    isPlaying.value = false;
    seek(snap(time.value + frames / TICKS_PER_SECOND));
  });
}

export const rewind = (): void => seek(range.value.from);

export function togglePlay(): void {
  if (!isPlaying.value && time.value >= range.value.to - INSTANT) rewind();
  isPlaying.value = !isPlaying.value;
}

/** Moves one end of the range. The other, if it is open, closes at the page's edge. */
export function moveEnd(end: keyof Range, seconds: number): void {
  const { from } = range.value;
  const to = range.value.to < Infinity ? range.value.to : page.value.to;
  chosenRange.value =
    end === 'from'
      ? { from: Math.max(0, Math.min(seconds, to - SHORTEST_LOOP)), to }
      : { from, to: Math.max(seconds, from + SHORTEST_LOOP) };
}

/** Moves the clock on by a frame of `dt` real seconds. */
export function tick(dt: number): void {
  const { from, to } = range.value;
  const next = time.value + dt * speed.value;
  // Played from its start, the effect has the source and the sliders as they are now.
  if (time.value === from || (next >= to && isLooping.value)) forgetDrags();
  if (next < to) return seek(next);
  seek(isLooping.value ? from : to);
  isPlaying.value = isLooping.value;
}
