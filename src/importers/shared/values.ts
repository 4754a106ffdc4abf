// Ranges, products and sums of values, in their simplest form.
import type { Value } from '../../compiler/modules/values/schema.js';
import { tidy } from './numbers.js';

/** A draw between two values, or the one value if they are equal. */
export function between(min: Value, max: Value): Value {
  if (JSON.stringify(min) === JSON.stringify(max)) return min;
  const isReversed = typeof min === 'number' && typeof max === 'number' && min > max;
  return (isReversed ? { min: max, max: min } : { min, max }) as Value;
}

/** A value of one number times a constant, where its form can take that in. */
function scaled(value: unknown, factor: number): unknown {
  if (typeof value === 'number') return tidy(value * factor);
  const { min, max, curve } = value as { min?: unknown; max?: unknown; curve?: unknown[][] };
  if (curve?.every((key) => typeof key[1] === 'number')) {
    const keys = (curve as number[][]).map((key) => key.map((part, i) => (i ? tidy(part * factor) : part)));
    return { ...(value as object), curve: keys };
  }
  const ends = [min, max].map((end) => (end === undefined ? end : scaled(end, factor)));
  return ends.includes(undefined) ? undefined : between(ends[0] as Value, ends[1] as Value);
}

const split = (values: readonly (Value | undefined)[]): [number[], Value[]] => [
  values.filter((value) => typeof value === 'number'),
  values.filter((value) => value !== undefined && typeof value !== 'number') as Value[],
];

/** The product, with constants folded into a range or a curve. What is `undefined` is left out. */
export function product(...values: readonly (Value | undefined)[]): Value {
  const [numbers, others] = split(
    values.flatMap((value): readonly (Value | undefined)[] =>
      typeof value === 'object' && 'multiply' in value ? value.multiply : [value],
    ),
  );
  const factor = tidy(numbers.reduce((a, b) => a * b, 1));
  if (others.length === 0 || factor === 0) return factor;
  if (factor !== 1) {
    const at = others.findIndex((other) => scaled(other, factor) !== undefined);
    if (at < 0) others.unshift(factor);
    else others[at] = scaled(others[at], factor) as Value;
  }
  return others.length === 1 ? others[0] : ({ multiply: others } as unknown as Value);
}

/** The sum, with its constants as one. What is `undefined` is left out. */
export function sum(...values: readonly (Value | undefined)[]): Value {
  const [numbers, others] = split(values);
  const constant = tidy(numbers.reduce((a, b) => a + b, 0));
  if (constant || others.length === 0) others.unshift(constant);
  return others.length === 1 ? others[0] : ({ add: others } as unknown as Value);
}

/** An expression as an operand of a product: in brackets if it is a sum or a choice. */
export function asFactor(text: string): string {
  let outside = text;
  while (/\([^()]*\)/.test(outside)) outside = outside.replace(/\([^()]*\)/g, '');
  return / [-+?] /.test(outside) ? `(${text})` : text;
}
