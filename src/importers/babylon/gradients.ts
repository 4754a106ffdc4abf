import type { Value } from '../../compiler/modules/values/schema.js';
import { clamp01 } from '../../math/clamp.js';
import { tidy, type Span } from '../shared/numbers.js';
import type { Reader } from '../shared/reader.js';
import { FRAME_RATE, type System } from './system.js';
import { drawn, plus, textOf, times, type Term } from './terms.js';

/** A key of a gradient. A particle draws its value from between the two ends. */
export interface Key<T> {
  readonly at: number;
  readonly ends: readonly [T, T];
}

export type Factors = readonly Key<number>[];

export function readKeys<T>(list: Reader, endsOf: (key: Reader) => readonly [T, T]): Key<T>[] {
  return list
    .items()
    .map((key) => ({ at: clamp01(key.get('gradient').number()), ends: endsOf(key) }))
    .sort((a, b) => a.at - b.at);
}

export function readFactors(list: Reader, scale = 1): Key<number>[] {
  return readKeys(list, (key) => {
    const first = key.get('factor1', 'factor');
    return [first.number() * scale, key.get('factor2').number(first.number()) * scale];
  });
}

/**
 * The keys as the CPU walks them. It holds the values of one stretch at a time, and takes the end of each as the
 * start of the next. So it shows the second key until the first is reached, and misses a key that no frame meets.
 */
export function asWalked<T>(
  keys: readonly Key<T>[],
  system: System,
  seconds = system.meanLifetime,
): Key<T>[] {
  if (system.isGpu || keys.length < 2) return [...keys];
  const leastGap = Math.min(0.02, 0.5 / (FRAME_RATE * seconds));
  const isMissed = (i: number): boolean =>
    i === 0
      ? keys[1].at < leastGap
      : i < keys.length - 1 && keys[i].at >= leastGap && keys[i].at - keys[i - 1].at < leastGap;
  const walked = keys.filter((_, i) => !isMissed(i));
  return keys[0].at < leastGap ? walked : [{ at: keys[0].at, ends: keys[1].ends }, ...walked];
}

export function curveOf(keys: readonly (readonly [number, Term])[], over?: string): Value {
  if (keys.every(([, term]) => textOf(term) === textOf(keys[0][1]) && !/andom/.test(textOf(term))))
    return keys[0][1];
  if (keys.length === 1) return keys[0][1];
  return { curve: keys.map(([at, term]) => [at, term] as const), ...(over && { over }) };
}

export const isRanged = <T>(keys: readonly Key<T>[]): boolean =>
  keys.some(({ ends }) => String(ends[0]) !== String(ends[1]));

/** A particle keeps one place between the two curves that the ends make. */
export function rangeOfCurves<T>(keys: readonly Key<T>[], termOf: (end: T) => Term): Value {
  const [min, max] = [0, 1].map((side) => curveOf(keys.map(({ at, ends }) => [at, termOf(ends[side])])));
  return isRanged(keys) ? { min, max } : min;
}

/** The CPU draws each key apart, and the GPU draws once for all. */
export function overLife(keys: Factors, system: System): Value {
  if (system.isGpu) return rangeOfCurves(keys, tidy);
  return curveOf(asWalked(keys, system).map(({ at, ends }) => [at, drawn(ends)]));
}

export const extentOf = (keys: Factors): Span =>
  keys.reduce<Span>(
    ([low, high], { ends }) => [Math.min(low, ...ends), Math.max(high, ...ends)],
    [Infinity, -Infinity],
  );

/** A curve over life as an expression, for use within another. */
export function expressionOf(keys: readonly (readonly [number, number])[]): Term {
  return keys.slice(1).reduce<Term>((sum, [to, next], i) => {
    const [from, last] = keys[i];
    if (next === last) return sum;
    if (to - from < 1e-6) return plus(sum, times(next - last, `step(${tidy(from)}, life)`));
    const share = `${from ? `(life - ${tidy(from)})` : 'life'} / ${tidy(to - from)}`;
    return plus(sum, times(next - last, to - from === 1 ? 'life' : `clamp(${share}, 0, 1)`));
  }, keys[0][1]);
}
