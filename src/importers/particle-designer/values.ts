import type { EmitterFile } from '../../compiler/schema/emitter.js';
import type { Value } from '../../compiler/modules/values/schema.js';
import { randomOf, tidy } from '../shared/numbers.js';
import type { Spread } from './settings.js';

/** Some of an emitter's keys. */
export type Part = Partial<EmitterFile>;

export const isFixed = ({ min, max }: Spread): boolean => min === max;
export const isZero = ({ min, max }: Spread): boolean => min === 0 && max === 0;

export function scaled({ min, max }: Spread, factor: number, shift = 0): Spread {
  const ends = [min * factor + shift, max * factor + shift];
  return { min: Math.min(...ends), max: Math.max(...ends) };
}

export const randomText = ({ min, max }: Spread): string => randomOf([min, max]);

/** A draw from the spread. One below `least` is raised to it, which a narrower range would not do. */
export function drawn(spread: Spread, least = -Infinity): number | string | Spread {
  if (isFixed(spread) || spread.max <= least) return tidy(Math.max(spread.max, least));
  if (spread.min < least) return `max(${least}, ${randomText(spread)})`;
  return { min: tidy(spread.min), max: tidy(spread.max) };
}

/** The values that each particle draws once, for curves and expressions to name. */
export class Attributes {
  readonly all: Record<string, Value> = {};

  /** A number stands for itself; anything else is kept under `name`. */
  hold(name: string, value: Value): number | string {
    if (typeof value === 'number') return value;
    this.all[name] = value;
    return name;
  }
}

export function overLife(start: number | string | number[], end: number | string | number[]): Value {
  if (String(start) === String(end)) return start;
  return {
    curve: [
      [0, start],
      [1, end],
    ],
  };
}
