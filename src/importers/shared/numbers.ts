import { notANumber } from '../../messages/not-a-number.js';

/** The ends of a uniform draw. */
export type Span = readonly [number, number];

/** Cuts the noise of arithmetic, and -0, from a number that people will read. The sources hold 32-bit floats. */
export const tidy = (value: number): number => Number(value.toPrecision(7)) || 0;

/** Also cuts what a rotation leaves of a zero, such as 6e-17. */
export const short = (value: number): number => (Math.abs(value) < 1e-7 ? 0 : Number(value.toPrecision(6)));

export function rangeOf([a, b]: Span): number | { min: number; max: number } {
  return a === b ? tidy(a) : { min: tidy(Math.min(a, b)), max: tidy(Math.max(a, b)) };
}

export function randomOf([a, b]: Span): string {
  return a === b ? `${tidy(a)}` : `random(${tidy(Math.min(a, b))}, ${tidy(Math.max(a, b))})`;
}

/** Whether a key that nothing reads is switched off or empty, and so could not have changed the look. */
export const isUnset = (written: string | undefined): boolean =>
  written !== undefined && /^(|-?0*\.?0*|false|no|null)$/i.test(written.trim());

/** Far above any real value, and low enough that products of a few stay within a 32-bit float. */
const LARGEST = 1e9;

/** A value of a JSON file as a number. Some editors save numbers as text. */
export function numberIn(value: unknown, place: { refuse(message: string): never }): number {
  const number = typeof value === 'string' && value.trim() ? Number(value) : value;
  if (typeof number !== 'number' || Number.isNaN(number))
    return place.refuse(typeof value === 'string' ? notANumber(value) : 'expected a number');
  return Math.abs(number) > LARGEST ? place.refuse('the number is too large') : number;
}
