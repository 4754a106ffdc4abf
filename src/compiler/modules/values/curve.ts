import { bounded, hull } from '../../ir/bounds.js';
import { add, div, less, mul, select, sub } from '../../ir/builder.js';
import { isConstant, type F32, type Interval } from '../../ir/graph.js';
import { polynomial, saturate, step } from '../../ir/library/scalar.js';
import type { Vector } from '../../ir/library/vector.js';
import { componentwise } from '../../language/functions.js';
import { lazy } from '../../lazy.js';
import type { Easing } from './easings.js';
import { EASING_NAMES, type EasingName } from './easing-names.js';

export const easings = lazy(() => import('./easings.js'));

export type CurveEasing = 'linear' | 'smooth' | 'step' | EasingName;

export const easingOf = (name: CurveEasing): Easing | undefined =>
  name.startsWith('ease') ? easings().EASINGS[name as EasingName] : undefined;

export const CURVE_EASINGS = ['linear', 'smooth', 'step', ...EASING_NAMES] as CurveEasing[];

/**
 * The slope at each key that keeps a cubic between its keys: a weighted harmonic mean of the two secants
 * (Fritsch and Butland). It is level at a peak, beside a jump, and at the ends, where the curve holds.
 */
function monotoneSlopes(widths: readonly number[], changes: readonly F32[]): F32[] {
  const inner = widths.slice(1).map((after, i) => {
    const before = widths[i];
    if (!(before > 0 && after > 0)) return 0;
    const slowness = add(
      div((2 * after + before) * before, changes[i]),
      div((after + 2 * before) * after, changes[i + 1]),
    );
    return select(less(0, mul(changes[i], changes[i + 1])), div(3 * (before + after), slowness), 0);
  });
  return [0, ...inner, 0];
}

/** A Hermite segment has moved by its share times this polynomial of its share. The tangents are for a width of 1. */
export function cubicOf(change: F32, first: F32, last: F32): F32[] {
  const cubic = sub(add(first, last), mul(2, change));
  return [first, sub(sub(change, first), cubic), cubic];
}

export function smoothCubics(widths: readonly number[], changes: readonly F32[]): F32[][] {
  const slopes = monotoneSlopes(widths, changes);
  return widths.map((width, i) => cubicOf(changes[i], mul(slopes[i], width), mul(slopes[i + 1], width)));
}

export const widthsOf = (places: readonly number[]): number[] =>
  places.slice(1).map((end, i) => end - places[i]);

/** The share of each segment that has passed. */
export function sharesOf(at: F32, places: readonly number[], name: CurveEasing = 'linear'): F32[] {
  return widthsOf(places).map((width, i) => {
    if (name === 'step' || !(width > 0)) return step(places[i + 1], at);
    const share = saturate(mul(sub(at, places[i]), 1 / width));
    return easingOf(name)?.apply(share) ?? share;
  });
}

/** What a curve through these keys can reach, where each segment may pass its ends by `reach`. */
function rangeOf(keys: readonly number[], reach: Interval): Interval {
  return keys.slice(1).reduce((ends, key, i) => {
    const overshoots = reach.map((share) => keys[i] * (1 - share) + key * share);
    return hull(...ends, key, ...overshoots);
  }, hull(keys[0]));
}

/**
 * The first value, plus each segment's change times the share of that segment that has passed. The shares
 * are the same for every component, and for every curve with keys at the same places.
 */
export function lowerCurve(
  at: F32,
  places: readonly number[],
  values: Vector[],
  name: CurveEasing = 'linear',
): Vector {
  const easing = easingOf(name);
  const [widths, shares] = [widthsOf(places), sharesOf(at, places, name)];
  return componentwise(values, (keys) => {
    const changes = widths.map((_, i) => sub(keys[i + 1], keys[i]));
    const moves =
      name === 'smooth'
        ? smoothCubics(widths, changes).map((cubic, i) => mul(shares[i], polynomial(shares[i], cubic)))
        : shares.map((x, i) => mul(x, changes[i]));
    const sum = moves.reduce<F32>((total, move) => add(total, move), keys[0]);
    if (!isConstant(sum) && keys.every(isConstant)) {
      const range = rangeOf(keys, easing?.reach ?? [0, 1]);
      if (range.every((end) => Math.abs(end) < 1e30)) sum.guaranteed ??= range;
      return bounded(sum, range);
    }
    return sum;
  });
}
