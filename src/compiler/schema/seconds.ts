/** Seconds, or a range of them. */
export type Seconds = number | { min: number; max: number };

export const endsOf = (seconds: Seconds = 0): [shortest: number, longest: number] =>
  typeof seconds === 'number' ? [seconds, seconds] : [seconds.min, seconds.max];
