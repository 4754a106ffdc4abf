import {
  CURVE_EASINGS,
  isRecord,
  parseHexColor,
  type Curve,
  type RandomPick,
  type Range,
  type Term,
  type Value,
} from 'iskra/tools';
import type { Mode } from './field.js';

export type { Curve, RandomPick, Range, Term, Value };

export type Key = Curve['curve'][number];

export const isNumber = (value: unknown): value is number => Number.isFinite(value);
export const isNumbers = (value: unknown): value is number[] => Array.isArray(value) && value.every(isNumber);
export const isHex = (value: unknown): boolean =>
  typeof value === 'string' && parseHexColor(value) !== undefined;
export const isCurve = (value: Value): value is Curve => isRecord(value) && 'curve' in value;
export const isPick = (value: Value): value is RandomPick => isRecord(value) && 'pick' in value;
export const isRange = (value: Value): value is Range => isRecord(value) && 'min' in value;
export const isProduct = (value: Value): value is { multiply: readonly Value[] } =>
  isRecord(value) && 'multiply' in value;
export const isSum = (value: Value): value is { add: readonly Value[] } => isRecord(value) && 'add' in value;
export const isIntegral = (value: Value): value is { integral: Value } =>
  isRecord(value) && 'integral' in value;
/** A list with a value for each component, of which not all are numbers. */
export const isComponents = (value: Value): boolean => Array.isArray(value) && !isNumbers(value);

const isTerm = (value: unknown): boolean =>
  isNumber(value) ||
  typeof value === 'string' ||
  (isNumbers(value) && value.length >= 1 && value.length <= 4);
const isFilled = (list: unknown, fits: (item: unknown) => boolean): boolean =>
  Array.isArray(list) && list.length > 0 && list.every(fits);
const hasOnly = (value: object, ...keys: string[]): boolean =>
  Object.keys(value).every((key) => keys.includes(key));

function isWholeCurve(value: Record<string, unknown>): boolean {
  const { curve, easing = 'linear', over = '' } = value;
  const isKey = (key: unknown): boolean =>
    Array.isArray(key) &&
    (key.length === 2 || key.length === 4) &&
    isNumber(key[0]) &&
    isTerm(key[1]) &&
    isNumbers(key.slice(2).flat());
  return (
    hasOnly(value, 'curve', 'easing', 'over') &&
    typeof over === 'string' &&
    isFilled(curve, isKey) &&
    CURVE_EASINGS.some((name) => name === easing)
  );
}

/** Whether it has the form of a value, so that a form can show it. It may still be wrong for its key. */
export function isValue(value: unknown): value is Value {
  if (Array.isArray(value)) return value.length <= 4 && isFilled(value, isValue);
  if (!isRecord(value)) return isTerm(value);
  if ('curve' in value) return isWholeCurve(value);
  if ('multiply' in value) return hasOnly(value, 'multiply') && isFilled(value.multiply, isValue);
  if ('add' in value) return hasOnly(value, 'add') && isFilled(value.add, isValue);
  if ('integral' in value) return hasOnly(value, 'integral') && isValue(value.integral);
  if (!('pick' in value)) return hasOnly(value, 'min', 'max') && [value.min, value.max].every(isValue);
  const { pick, weights = [] } = value;
  return hasOnly(value, 'pick', 'weights') && isFilled(pick, isValue) && isNumbers(weights);
}

export function modeOf(value: Value): Mode {
  if (isComponents(value)) return 'components';
  if (isCurve(value)) return 'curve';
  if (isPick(value)) return 'pick';
  if (isRange(value)) return 'range';
  if (isProduct(value)) return 'product';
  if (isSum(value)) return 'sum';
  if (isIntegral(value)) return 'integral';
  return typeof value === 'string' && !isHex(value) ? 'expression' : 'constant';
}

/** The values that it is made of. A constant, an expression and a curve have none. */
export function partsOf(value: Value): readonly Value[] {
  if (isPick(value)) return value.pick;
  if (isRange(value)) return [value.min, value.max];
  if (isProduct(value)) return value.multiply;
  if (isSum(value)) return value.add;
  if (isIntegral(value)) return [value.integral];
  return isComponents(value) ? (value as readonly Value[]) : [];
}

/** Whether it, or any value in it, has one of these modes. */
export const holdsMode = (value: Value, ...modes: Mode[]): boolean =>
  modes.includes(modeOf(value)) || partsOf(value).some((part) => holdsMode(part, ...modes));

/** Undefined for an expression. */
export function componentsOf(term: Term): readonly number[] | undefined {
  return typeof term === 'string' ? parseHexColor(term) : [term].flat();
}

export function termsOf(value: Value): Term[] {
  if (isCurve(value)) return value.curve.map(([, term]) => term);
  const parts = partsOf(value);
  return parts.length > 0 ? parts.flatMap(termsOf) : [value as Term];
}

/** A key at another place, with the slopes that it had. */
export const withKey = ([, , ...slopes]: Key, life: number, term: Term): Key => [life, term, ...slopes];

/** For a value of no modes but constant, expression, curve, pick and range. */
export function mapTerms(value: Value, change: (term: Term) => Term): Value {
  const inner = (part: Value): Value => mapTerms(part, change);
  if (isCurve(value))
    return { ...value, curve: value.curve.map((key) => withKey(key, key[0], change(key[1]))) };
  if (isPick(value)) return { ...value, pick: value.pick.map(inner) };
  return isRange(value) ? { min: inner(value.min), max: inner(value.max) } : change(value as Term);
}

/** A number fills every component; a vector is cut, or filled up with zeros. */
export function resized(components: readonly number[], size: number): number[] {
  return Array.from({ length: size }, (_, i) => components[components.length === 1 ? 0 : i] ?? 0);
}

export const termOf = (components: readonly number[]): Term =>
  components.length === 1 ? components[0] : components;
