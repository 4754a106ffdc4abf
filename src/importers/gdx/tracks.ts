import type { Span } from '../shared/numbers.js';
import type { Scaled } from './read.js';
import { minus, plus, times, type Term } from './terms.js';
import type { Timeline } from './timeline.js';

/** A `Scaled` whose draws have been made. */
export interface Track {
  readonly key: string;
  readonly scale: Timeline;
  valueFor(scale: Term): Term;
}

export const isRandom = ([min, max]: Span): boolean => min !== max;
export const middleOf = ([min, max]: Span): number => (min + max) / 2;

/** The ends whose draw shows in the value. */
export function randomEnds({ low, high, relative, scale }: Scaled): ('low' | 'high')[] {
  const lowShows = isRandom(low) && (relative || scale.some(([, value]) => value !== 1));
  const highShows = isRandom(high) && scale.some(([, value]) => value !== 0);
  return (['low', 'high'] as const).filter((end) => (end === 'low' ? lowShows : highShows));
}

export function trackOf({ key, relative, scale }: Scaled, low: Term, high: Term): Track {
  const valueFor = (share: Term): Term => {
    if (!relative && typeof share === 'number') return plus(times(1 - share, low), times(share, high));
    return plus(low, times(relative ? high : minus(high, low), share));
  };
  return { key, scale, valueFor };
}

export const meanTrack = (value: Scaled): Track => trackOf(value, middleOf(value.low), middleOf(value.high));

export const fixedTrack = (value: Term): Track => ({ key: '', scale: [[0, 0]], valueFor: () => value });
