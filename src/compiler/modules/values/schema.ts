import * as v from 'valibot';
import { figure } from '../../../messages/wording.js';
import {
  choice,
  described,
  either,
  expected,
  isRecord,
  list,
  number,
  numbers,
  object,
  refuse,
  type Schema,
  limitedList,
} from '../schema.js';
import { CURVE_EASINGS, type CurveEasing } from './curve.js';

/** A constant, or an expression. A colour such as `"#ff8800"` is the simplest of expressions. */
export type Term = number | readonly number[] | string;

export interface Range {
  min: Term | Curve;
  max: Term | Curve;
}

export interface Curve {
  curve: readonly (readonly [life: number, value: Term])[];
  easing?: CurveEasing;
}

export interface RandomPick {
  pick: readonly (Term | Curve)[];
  weights?: readonly number[];
}

export type Value = Term | Range | Curve | RandomPick;

const MAX_CURVE_KEYS = 10_000;
const MAX_PICKS = 256;

interface Constants {
  /** Completes "expected …". */
  readonly noun: string;
  readonly single?: Schema<number>;
  readonly several?: Schema<number[]>;
}

function term({ noun, single, several }: Constants): Schema<Term> {
  const expression = described(
    'An expression, such as `"40 * pow(1 - life, 2)"` or `"#ff8800"`.',
    v.string(),
  );
  const wrong = refuse(`${noun} or an expression`);
  const options = [single, several, expression].filter((option) => option !== undefined) as Schema<Term>[];
  return either(options, (input) => {
    if (typeof input === 'string') return expression;
    return (typeof input === 'number' ? single : Array.isArray(input) ? several : undefined) ?? wrong;
  });
}

/** Goes by a key's first letter, so that a misspelt key is reported against the kind that was meant. */
const hasKey = (input: unknown, start: RegExp): input is Record<string, unknown> =>
  isRecord(input) && Object.keys(input).some((name) => start.test(name));

function value(constants: Constants): Schema<Value> {
  const one = term(constants);
  const pair = v.strictTuple([number(0, 1), one]);
  const notPair = refuse('a pair such as [0.5, 2]: a life from 0 to 1, and a value');
  const key = either([pair], (input) => (Array.isArray(input) && input.length === 2 ? pair : notPair));
  const curve = described(
    "A curve over the particle's life.",
    object({
      curve: described(
        'Pairs of a life from 0 to 1 and a value, in order. Two pairs at one life make a step.',
        v.pipe(list(key), v.minLength(1, expected('at least one pair'))),
      ),
      easing: described(
        'How the curve gets from each pair to the next. Default: `"linear"`.',
        v.optional(choice('easing', CURVE_EASINGS)),
      ),
    }),
  );
  const tooLong = v.custom(
    () => false,
    `the curve has more keys than the limit of ${figure(MAX_CURVE_KEYS)}`,
  );
  const termOrCurve = either<Term | Curve>([one, curve], (input) => {
    if (!hasKey(input, /^c/i)) return one;
    return Array.isArray(input.curve) && input.curve.length > MAX_CURVE_KEYS ? tooLong : curve;
  });
  const range = described(
    'A range, drawn once for each particle: each component of a vector apart, one mix for a colour.',
    object({
      min: described('One end of the range.', termOrCurve),
      max: described('The other end of the range.', termOrCurve),
    }),
  );
  const pick = described(
    'One entry of a list, drawn once for each particle.',
    object({
      pick: described('The entries.', limitedList(termOrCurve, 'entries', 1, MAX_PICKS)),
      weights: described(
        'How likely each entry is, beside the others. Default: all alike.',
        v.optional(limitedList(number(0), 'weights', 1, MAX_PICKS)),
      ),
    }),
  );
  return either<Value>([one, range, curve, pick], (input) => {
    if (!isRecord(input) || hasKey(input, /^c/i)) return termOrCurve;
    return hasKey(input, /^p/i) ? pick : range;
  });
}

/** A number, or an expression of params and `time`. */
export const amount = (most?: number): Schema<number | string> =>
  term({ noun: 'a number', single: number(0, most) }) as Schema<number | string>;

const rgba = v.pipe(
  numbers(4),
  v.check(([, , , alpha]) => !(alpha > 1), "a colour's numbers run from 0 to 1, not to 255"),
);

export const scalar = value({ noun: 'a number', single: number() });
export const magnitude = value({ noun: 'a number', single: number(0) });
export const vector = value({ noun: 'a list of 3 numbers', several: numbers(3) });
export const color = value({ noun: 'a colour ("#rrggbb", or 4 numbers)', several: rgba });
export const extent2 = value({ noun: 'one or two numbers', single: number(), several: numbers(2) });
export const sides = value({ noun: 'one, two or three numbers', single: number(), several: numbers(2, 3) });
export const extent3 = value({ noun: 'one or three numbers', single: number(), several: numbers(3) });
export const anyValue = value({ noun: 'a number, a vector', single: number(), several: numbers(2, 4) });
