import type { CurveEasing } from './curve.js';

/** A constant, or an expression. A colour such as `"#ff8800"` is the simplest of expressions. */
export type Term = number | readonly number[] | string;

export interface Range {
  min: Value;
  max: Value;
}

/** The change of a value for one unit of the curve's input. One number serves all components. */
export type Slope = number | readonly number[];

export type CurveKey =
  | readonly [life: number, value: Term]
  | readonly [life: number, value: Term, inSlope: Slope, outSlope: Slope];

export interface Curve {
  curve: readonly CurveKey[];
  easing?: CurveEasing;
  over?: string;
}

export interface RandomPick {
  pick: readonly Value[];
  weights?: readonly number[];
}

/** A value that is made of others. A list has one for each component. */
export type Compound =
  readonly Value[] | { multiply: readonly Value[] } | { add: readonly Value[] } | { integral: Value };

export type Value = Term | Range | Curve | RandomPick | Compound;
