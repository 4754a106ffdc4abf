import type { Field } from './field.js';

/** The ends of a uniform draw. */
export type Span = readonly [number, number];
export type Point = readonly [x: number, y: number];

/** Cuts the noise of arithmetic, and -0, from a number that people will read. */
export const tidy = (value: number): number => Number(value.toPrecision(7)) + 0;

export function rangeOf([a, b]: Span): number | { min: number; max: number } {
  return a === b ? tidy(a) : { min: tidy(Math.min(a, b)), max: tidy(Math.max(a, b)) };
}

export function randomOf([a, b]: Span): string {
  return a === b ? `${tidy(a)}` : `random(${tidy(Math.min(a, b))}, ${tidy(Math.max(a, b))})`;
}

/** Turns y up. */
export const readPoint = (field: Field): Point => [field.get('x').number(0), 0 - field.get('y').number(0)];

/** Turns clockwise degrees counter-clockwise. */
export const readAngle = (field: Field): number => 0 - field.number(0);

export function readAngles(field: Field, min = 'min', max = 'max'): Span {
  return [readAngle(field.get(min)), readAngle(field.get(max))];
}
