import type { Span } from '../shared/numbers.js';
import type { Reader } from '../shared/reader.js';

export function amountOf(field: Reader, fallback: number): number {
  const number = field.number(fallback);
  return number < 0 ? field.refuse('expected a number that is not negative') : number;
}

/** The keys `min…` and `max…` of an object. */
export function spanOf(field: Reader, name: string, fallback: number, factor = 1): Span {
  const [a, b] = ['min', 'max'].map((end) => field.get(end + name).number(fallback) * factor);
  return [Math.min(a, b), Math.max(a, b)];
}
