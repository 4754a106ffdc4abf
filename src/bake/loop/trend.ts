/** Seconds. What never settles is shown as it is by then. */
export const LONGEST_SETTLING = 60;
/** A prime, so that the samples keep step with no round rhythm. */
const SAMPLES = 1021;
/** The share of its last value within which an amount has settled. */
const SETTLED = 0.01;
/** The share of the usual births that a period must have. */
const ENOUGH = 0.9;
/** What gets this high may overflow later, and then reads as 0. */
const RUNAWAY = 1e6;

/** How the rate and the counts of an emitter go with `time`. */
export interface Trend {
  /** They come to rest, and births go on. */
  readonly settles: boolean;
  /** When they have come to rest, or else when the births begin. */
  readonly from: number;
  /** They are over within a period, like a burst. */
  readonly ends?: boolean;
  /** The period from then on would jump at the seam, or has too few births to stand for the rest. */
  readonly repeatsBadly?: boolean;
  /** They rise without end. */
  readonly grows?: boolean;
}

/** A period of births, which begins no earlier than `from`. */
export interface Window {
  readonly from: number;
  readonly period: number;
}

type Amount = (time: number) => number;

const samplesOf = (amount: Amount, from: number, length: number): number[] =>
  Array.from({ length: SAMPLES + 1 }, (_, i) => amount(from + (length * i) / SAMPLES));

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;

/** `later` is the amount long after, or empty if there are no births by then. */
function repeatsBadly(period: number[], later: number[]): boolean {
  const steps = period.slice(1).map((value, i) => Math.abs(value - period[i]));
  const seam = Math.abs(period[SAMPLES] - period[0]);
  const jumps = seam > 1.5 * Math.max(...steps) && seam > SETTLED * Math.max(...period);
  return jumps || (later.length > 0 && mean(period) < ENOUGH * mean(later));
}

/** From an amount's samples in its first, second, third and fifth minute. */
function grows([first, second, third, fifth]: number[][]): boolean {
  return Math.max(...first, ...second) > RUNAWAY || Math.min(...fifth) > 1.2 * Math.max(...third);
}

/** `amounts` are functions of `time`, in force for `duration` seconds after `delay`. With `hasOthers` there are constant ones too. */
export function trendOf(
  amounts: Amount[],
  delay: number,
  duration: number,
  loop: Window,
  hasOthers: boolean,
): Trend {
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
  const from = times[Math.max(0, first - 1)];

  const start = Math.max(from, loop.from);
  const isOver = times.every(
    (time) => time <= start + loop.period || amounts.every((amount) => amount(time) === 0),
  );
  if (isOver && start + loop.period < times[SAMPLES - 1]) return { settles: false, from, ends: !hasOthers };
  const laterOf = (amount: Amount, spans: number): number[] =>
    duration > watched ? samplesOf(amount, start + spans * LONGEST_SETTLING, LONGEST_SETTLING) : [];
  return {
    settles: false,
    from,
    repeatsBadly: amounts.some((amount) =>
      repeatsBadly(samplesOf(amount, start, loop.period), laterOf(amount, 1)),
    ),
    grows:
      duration > watched &&
      amounts.some((amount) => grows([0, 1, 2, 4].map((spans) => laterOf(amount, spans)))),
  };
}
