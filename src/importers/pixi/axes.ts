import type { Span } from '../shared/numbers.js';
import type { Field } from './field.js';

export type Point = readonly [x: number, y: number];

/** Turns y up. */
export const readPoint = (field: Field): Point => [field.get('x').number(0), 0 - field.get('y').number(0)];

/** Turns clockwise degrees counter-clockwise. */
export const readAngle = (field: Field): number => 0 - field.number(0);

export function readAngles(field: Field, min = 'min', max = 'max'): Span {
  return [readAngle(field.get(min)), readAngle(field.get(max))];
}
