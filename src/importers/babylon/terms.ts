import type { Value } from '../../compiler/modules/values/schema.js';
import { randomOf, tidy, type Span } from '../shared/numbers.js';
import { asFactor } from '../shared/values.js';

/** Numbers, or an expression. */
export type Vector = readonly number[] | string;
export type Term = number | Vector;

export const isZero = (term: Term): boolean =>
  typeof term === 'object' ? term.every((x) => tidy(x) === 0) : term === 0;

export function textOf(term: Term): string {
  if (typeof term === 'object') return `vec${term.length}(${term.map(tidy).join(', ')})`;
  return typeof term === 'number' ? `${tidy(term)}` : term;
}

export const drawn = (span: Span): number | string => (span[0] === span[1] ? tidy(span[0]) : randomOf(span));

/** Each component is drawn apart. */
export function drawnBetween(a: readonly number[], b: readonly number[]): Vector {
  if (a.every((x, i) => x === b[i])) return a;
  return `vec${a.length}(${a.map((x, i) => randomOf([x, b[i]])).join(', ')})`;
}

/** The term as an operand of a product. */
export const factorOf = (term: Term): string => asFactor(textOf(term));

export function times(a: Term, b: Term): Term {
  if (typeof a === 'number' && typeof b === 'number') return tidy(a * b);
  if (typeof a === 'number' && typeof b === 'object') return b.map((x) => tidy(a * x));
  if (typeof a === 'object' && typeof b === 'number') return times(b, a);
  if (a === 1 || b === 1) return a === 1 ? b : a;
  return `${factorOf(a)} * ${factorOf(b)}`;
}

export function plus(a: Term, b: Term): Term {
  if (isZero(a) || isZero(b)) return isZero(b) ? a : b;
  if (typeof a === 'object' && typeof b === 'object') return a.map((x, i) => tidy(x + b[i]));
  if (typeof a === 'number' && typeof b === 'number') return tidy(a + b);
  return `${textOf(a)} + ${textOf(b)}`.replaceAll('+ -', '- ');
}

const isTerm = (value: Value): value is Term =>
  typeof value !== 'object' || (Array.isArray(value) && value.every((x) => typeof x === 'number'));

/** A product of any values, with the plain ones as one expression. */
export function product(...values: Value[]): Value {
  const plain = values.filter(isTerm).reduce(times, 1);
  const factors = [...values.filter((value) => !isTerm(value)), ...(plain === 1 ? [] : [plain])];
  return factors.length > 1 ? { multiply: factors } : (factors[0] ?? 1);
}
