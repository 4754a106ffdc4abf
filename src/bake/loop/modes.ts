import type { Source } from './sources.js';

/**
 * What a loop does with a source.
 * - `cut`: its births go on, and those of one period are repeated.
 * - `repeat`: it happens once, and so once in each period.
 * - `drop`: it happens once at the start of an effect that goes on, and is over when that has warmed up.
 * - `stand`: copies of it would pile up, so it is played once and dissolved at the seam.
 */
export type LoopMode = 'cut' | 'repeat' | 'drop' | 'stand';

export type ClassifiedSource = Source & { readonly loopMode: LoopMode };

/** What is over within this many seconds, or periods, is an event and not a part of the scenery. */
const EVENT_SECONDS = 5;
const EVENT_PERIODS = 4;
/** The periods that a particle may live through. Each takes an instance. */
const MOST_COPIES = 256;

const lasts = (seconds: number, period: number): boolean =>
  seconds > Math.max(EVENT_SECONDS, EVENT_PERIODS * period);

export const flows = ({ pace, length }: Source, period: number): boolean => pace > 0 && length > period;

export const isShortLived = ({ life }: Source, period: number): boolean => life <= MOST_COPIES * period;

/** Whether the effect has a steady state, as a fire has and an explosion has not. */
export function isSteady(sources: readonly Source[], period: number): boolean {
  return sources.some((source) => flows(source, period) && lasts(source.length, period));
}

export function loopModeOf(source: Source, period: number, inSteadyEffect: boolean): LoopMode {
  const { pace, life, length } = source;
  if (flows(source, period)) {
    // A period holds at least one birth, which here would be more than twice too many.
    const wouldPileUp = pace * period < 0.5 && life > period;
    return wouldPileUp || !isShortLived(source, period) ? 'stand' : 'cut';
  }
  if (inSteadyEffect) return length + life > Math.max(EVENT_SECONDS, period) ? 'stand' : 'drop';
  return lasts(length + life, period) ? 'stand' : 'repeat';
}
