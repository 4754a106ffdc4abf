/** Seconds. What never settles is shown as it is by then. */
export const LONGEST_SETTLING = 60;
/** A prime, so that the samples keep step with no round rhythm. */
const SAMPLES = 1021;
/** The share of its last value within which an amount has settled. */
const SETTLED = 0.01;

/** How the rate and the counts of an emitter go with `time`. */
export interface Trend {
  /** They come to rest, and births go on. */
  readonly settles: boolean;
  /** When they have come to rest, or else when the births begin. */
  readonly from: number;
}

/** `amounts` are functions of `time`, in force for `duration` seconds after `delay`. */
export function trendOf(amounts: ((time: number) => number)[], delay: number, duration: number): Trend {
  const watched = Math.min(duration, LONGEST_SETTLING);
  const times = Array.from({ length: SAMPLES }, (_, i) => delay + (watched * i) / SAMPLES);
  const last = amounts.map((amount) => amount(times[SAMPLES - 1]));
  const isAtRest = (time: number) =>
    amounts.every((amount, i) => Math.abs(amount(time) - last[i]) <= SETTLED * last[i]);

  let rest = SAMPLES - 1;
  while (rest > 0 && isAtRest(times[rest - 1])) rest--;
  if (duration > watched && rest < SAMPLES / 2 && last.some((value) => value > 0))
    return { settles: true, from: times[rest] };
  const first = times.findIndex((time) => amounts.some((amount) => amount(time) > 0));
  return { settles: false, from: times[Math.max(0, first - 1)] };
}
