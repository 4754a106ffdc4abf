import { bounded, hull } from '../../ir/bounds.js';
import { add, mul, sub } from '../../ir/builder.js';
import { isConstant, type F32, type Interval } from '../../ir/graph.js';
import { polynomial, saturate, step } from '../../ir/library/scalar.js';
import type { Vector } from '../../ir/library/vector.js';
import { componentwise } from '../../language/functions.js';
import { lazy } from '../../lazy.js';
import type { Easing } from './easings.js';
import { EASING_NAMES, type EasingName } from './easing-names.js';

export const cubics = lazy(() => import('./cubics.js'));
export const easings = lazy(() => import('./easings.js'));

export type CurveEasing = 'linear' | 'smooth' | 'step' | EasingName;

export const easingOf = (name: CurveEasing): Easing | undefined =>
  name.startsWith('ease') ? easings().EASINGS[name as EasingName] : undefined;

export const CURVE_EASINGS = ['linear', 'smooth', 'step', ...EASING_NAMES] as CurveEasing[];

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
        ? cubics()
            .smoothCubics(widths, changes)
            .map((cubic, i) => mul(shares[i], polynomial(shares[i], cubic)))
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
