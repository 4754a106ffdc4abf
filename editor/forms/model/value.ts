import { CURVE_EASINGS, isRecord, parseHexColor, type Curve, type Term } from 'iskra/tools';
import type { Mode } from './field.js';

export type { Curve, Term };

// The values that a form can show. Any other, such as a product, is edited as JSON.
export type Range = Record<'min' | 'max', Term | Curve>;
export type RandomPick = { pick: readonly (Term | Curve)[]; weights?: readonly number[] };
export type Value = Term | Range | Curve | RandomPick;

export type Key = Curve['curve'][number];

export const isNumber = (value: unknown): value is number => Number.isFinite(value);
export const isNumbers = (value: unknown): value is number[] => Array.isArray(value) && value.every(isNumber);
export const isHex = (value: unknown): boolean =>
  typeof value === 'string' && parseHexColor(value) !== undefined;
export const isCurve = (value: Value): value is Curve => isRecord(value) && 'curve' in value;
export const isPick = (value: Value): value is RandomPick => isRecord(value) && 'pick' in value;
export const isRange = (value: Value): value is Range => isRecord(value) && 'min' in value;

const isTerm = (value: unknown): boolean =>
  isNumber(value) ||
  typeof value === 'string' ||
  (isNumbers(value) && value.length >= 1 && value.length <= 4);
const isFilled = (list: unknown, fits: (item: unknown) => boolean): boolean =>
  Array.isArray(list) && list.length > 0 && list.every(fits);
const hasOnly = (value: object, ...keys: string[]): boolean =>
  Object.keys(value).every((key) => keys.includes(key));

function isTermOrCurve(value: unknown): boolean {
  if (!isRecord(value)) return isTerm(value);
  const { curve, easing = 'linear' } = value;
  const isKey = (key: unknown): boolean =>
    Array.isArray(key) &&
    (key.length === 2 || key.length === 4) &&
    isNumber(key[0]) &&
    isTerm(key[1]) &&
    isNumbers(key.slice(2).flat());
  return (
    hasOnly(value, 'curve', 'easing') &&
    isFilled(curve, isKey) &&
    CURVE_EASINGS.some((name) => name === easing)
  );
}

/** Whether it has the form of a value, so that a form can show it. It may still be wrong for its key. */
export function isValue(value: unknown): value is Value {
  if (!isRecord(value) || 'curve' in value) return isTermOrCurve(value);
  if (!('pick' in value)) return hasOnly(value, 'min', 'max') && [value.min, value.max].every(isTermOrCurve);
  const { pick, weights = [] } = value;
  return hasOnly(value, 'pick', 'weights') && isFilled(pick, isTermOrCurve) && isNumbers(weights);
}

export function modeOf(value: Value): Mode {
  if (isRecord(value)) return isCurve(value as Value) ? 'curve' : isPick(value as Value) ? 'pick' : 'range';
  return typeof value === 'string' && !isHex(value) ? 'expression' : 'constant';
}

/** Undefined for an expression. */
export function componentsOf(term: Term): readonly number[] | undefined {
  return typeof term === 'string' ? parseHexColor(term) : [term].flat();
}

export function termsOf(value: Value): Term[] {
  if (isCurve(value)) return value.curve.map(([, term]) => term);
  if (isPick(value)) return value.pick.flatMap(termsOf);
  return isRange(value) ? [value.min, value.max].flatMap(termsOf) : [value];
}

/** A key at another place, with the slopes that it had. */
export const withKey = ([, , ...slopes]: Key, life: number, term: Term): Key => [life, term, ...slopes];

export function mapTerms(value: Value, change: (term: Term) => Term): Value {
  const inner = (part: Term | Curve): Term | Curve => mapTerms(part, change) as Term | Curve;
  if (isCurve(value))
    return { ...value, curve: value.curve.map((key) => withKey(key, key[0], change(key[1]))) };
  if (isPick(value)) return { ...value, pick: value.pick.map(inner) };
  return isRange(value) ? { min: inner(value.min), max: inner(value.max) } : change(value);
}

/** A number fills every component; a vector is cut, or filled up with zeros. */
export function resized(components: readonly number[], size: number): number[] {
  return Array.from({ length: size }, (_, i) => components[components.length === 1 ? 0 : i] ?? 0);
}

export const termOf = (components: readonly number[]): Term =>
  components.length === 1 ? components[0] : components;
