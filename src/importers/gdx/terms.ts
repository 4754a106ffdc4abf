import { asFactor } from '../shared/values.js';

/** A number, or an expression. Arithmetic on two numbers is done here and now. */
export type Term = number | string;

/** Java saves floats with about seven digits; more would only be noise. */
export const tidy = (x: number): number => Number(x.toPrecision(6)) || 0;

export const tidied = (term: Term): Term => (typeof term === 'number' ? tidy(term) : term);

export const textOf = (term: Term): string => String(tidied(term));

const factor = (term: Term): string => asFactor(textOf(term));

export function plus(a: Term, b: Term): Term {
  if (typeof a === 'number' && typeof b === 'number') return a + b;
  if (a === 0 || b === 0) return a || b;
  const second = textOf(b);
  return second.startsWith('-') ? `${textOf(a)} - ${second.slice(1)}` : `${textOf(a)} + ${second}`;
}

export function times(a: Term, b: Term): Term {
  if (typeof a === 'number' && typeof b === 'number') return a * b;
  if (a === 0 || b === 0) return 0;
  if (a === 1 || b === 1) return a === 1 ? b : a;
  if (typeof b === 'number') return times(b, a);
  return a === -1 ? `-${factor(b)}` : `${factor(a)} * ${factor(b)}`;
}

export const minus = (a: Term, b: Term): Term => (a === b ? 0 : plus(a, times(-1, b)));

export const over = (a: Term, b: Term): Term => (a === 0 || b === 1 ? a : `${factor(a)} / ${factor(b)}`);

export const call = (name: string, ...terms: Term[]): string => `${name}(${terms.map(textOf).join(', ')})`;

export const atLeastZero = (term: Term): Term =>
  typeof term === 'number' ? Math.max(term, 0) : call('max', term, 0);

/** The x and y of a unit vector. */
export function direction(degrees: Term): [Term, Term] {
  if (typeof degrees === 'string') {
    const radians = `${factor(degrees)} * PI / 180`;
    return [call('cos', radians), call('sin', radians)];
  }
  const exact = (x: number): number => (Math.abs(x) < 1e-9 ? 0 : x);
  return [exact(Math.cos((degrees * Math.PI) / 180)), exact(Math.sin((degrees * Math.PI) / 180))];
}

/** One term stays as it is. */
export function vectorOf(terms: readonly Term[]): Term | number[] {
  if (terms.length === 1) return tidied(terms[0]);
  const isConstant = terms.every((term) => typeof term === 'number');
  return isConstant ? terms.map(tidy) : call(`vec${terms.length}`, ...terms);
}
