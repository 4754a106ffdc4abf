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
  text,
  type Schema,
  limitedList,
} from '../schema.js';
import { CURVE_EASINGS } from './curve.js';
import type { Term, Value } from './value.js';

export type { Curve, CurveKey, RandomPick, Range, Term, Value } from './value.js';

const MAX_CURVE_KEYS = 10_000;
const MAX_PICKS = 256;

interface Constants {
  /** Completes "expected …". */
  readonly noun: string;
  readonly single?: Schema<number>;
  /** The fewest and the most components of a list. */
  readonly sizes?: [number, number];
  readonly several?: Schema<number[]>;
}

function term({ noun, single, sizes, several = sizes && numbers(...sizes) }: Constants): Schema<Term> {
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
const hasKey = (input: object, start: RegExp): boolean => Object.keys(input).some((name) => start.test(name));

const slope = either<number | number[]>([number(), numbers(2, 4)], (input) =>
  Array.isArray(input) ? numbers(2, 4) : number(),
);

/** A list of values is read as plain numbers unless it holds something that only a value can be. */
const isValue = (entry: unknown): boolean => typeof entry === 'string' || isRecord(entry);

const operands = limitedList(
  v.lazy((): Schema<Value> => anyValue),
  'values',
  1,
  MAX_PICKS,
);
const product = described(
  'A product. A number multiplies every component of a vector or a colour.',
  object({ multiply: described('The factors.', operands) }),
);
const sum = described('A sum.', object({ add: described('The values to add up.', operands) }));

function value(constants: Constants): Schema<Value> {
  const inner = v.lazy((): Schema<Value> => whole);
  const one = term(constants);
  const pair = v.strictTuple([number(0, 1), one]);
  const notPair = refuse('a pair such as [0.5, 2]: a life from 0 to 1, and a value');
  const sloped = v.strictTuple([number(0, 1), one, slope, slope]);
  const key = either<unknown>(
    [pair, sloped],
    (input) => (Array.isArray(input) && { 2: pair, 4: sloped }[input.length]) || notPair,
  );
  const curve = described(
    "A curve over the particle's life.",
    object({
      curve: described(
        'The keys in order, each `[life, value]` with `life` from 0 to 1. Two keys at the same life make a step. A key can also have tangents: `[life, value, in, out]`.',
        v.pipe(list(key), v.minLength(1, expected('at least one pair'))),
      ),
      easing: described(
        'How the curve moves from each key to the next. Default: `"linear"`.',
        v.optional(choice('easing', CURVE_EASINGS)),
      ),
      over: described(
        'An expression from 0 to 1 for the curve to follow instead of `life`. Default: `"life"`.',
        v.optional(text()),
      ),
    }),
  );
  const tooLong = v.custom(
    () => false,
    `the curve has more keys than the limit of ${figure(MAX_CURVE_KEYS)}`,
  );
  const range = described(
    'A random value, chosen once for each particle. The components of a vector vary separately, and a colour is a mix of the two ends.',
    object({
      min: described('One end of the range.', inner),
      max: described('The other end of the range.', inner),
    }),
  );
  const pick = described(
    'One entry of a list, chosen at random for each particle.',
    object({
      pick: described('The entries.', limitedList(inner, 'entries', 1, MAX_PICKS)),
      weights: described(
        'The relative chance of each entry. Default: all alike.',
        v.optional(limitedList(number(0), 'weights', 1, MAX_PICKS)),
      ),
    }),
  );
  const integral = described(
    "The integral of a value over the particle's age.",
    object({ integral: described('The rate of change per second.', inner) }),
  );
  const { sizes } = constants;
  const components = sizes
    ? [
        v.pipe(
          list(v.lazy((): Schema<Value> => scalar)),
          v.minLength(sizes[0], expected(constants.noun)),
          v.maxLength(sizes[1], expected(constants.noun)),
        ),
      ]
    : [];
  const forms = [one, range, curve, pick, product, sum, integral, ...components] as Schema<Value>[];
  const whole = either(forms, (input) => {
    if (!isRecord(input)) return (Array.isArray(input) && input.some(isValue) && components[0]) || one;
    if (hasKey(input, /^c/i))
      return Array.isArray(input.curve) && input.curve.length > MAX_CURVE_KEYS ? tooLong : curve;
    if (hasKey(input, /^p/i)) return pick;
    if (hasKey(input, /^m[ia]/i)) return range;
    return hasKey(input, /^mu/i)
      ? product
      : hasKey(input, /^ad/i)
        ? sum
        : hasKey(input, /^int/i)
          ? integral
          : range;
  });
  return whole;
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
export const vector = value({ noun: 'a list of 3 numbers', sizes: [3, 3] });
export const color = value({ noun: 'a colour ("#rrggbb", or 4 numbers)', sizes: [4, 4], several: rgba });
export const extent2 = value({ noun: 'one or two numbers', single: number(), sizes: [2, 2] });
export const sides = value({ noun: 'one, two or three numbers', single: number(), sizes: [2, 3] });
export const extent3 = value({ noun: 'one or three numbers', single: number(), sizes: [3, 3] });
export const anyValue = value({ noun: 'a number, a vector', single: number(), sizes: [2, 4] });
