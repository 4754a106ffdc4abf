import { hasSlopes } from 'iskra/tools';
import { clamp } from '../../clamp.js';
import { colorTerm, hexOf } from './color.js';
import { evaluate, type Names } from './evaluate.js';
import { snap, tidy } from './numbers.js';
import { componentsOf, resized, termOf, type Curve, type Key, type Term } from './value.js';

export type { Key };

/** A slope is measured over this much life on each side. */
const STEP = 1e-5;

/** Keys stay in order, so one cannot pass its neighbours. */
export function lifeBetween({ curve }: Curve, index: number, life: number): number {
  return clamp(life, curve[index - 1]?.[0] ?? 0, curve[index + 1]?.[0] ?? 1);
}

/** A key that lies on the curve, and the index that it would have. */
export function keyAt(value: Curve, life: number, names?: Names): { index: number; key: Key } {
  const index = value.curve.findLastIndex(([at]) => at <= life) + 1;
  const beside = value.curve[Math.max(index - 1, 0)][1];
  const components = evaluate(value, { life, draw: 0.5, names });
  if (!components) return { index, key: [life, beside] };
  const isHex = typeof beside === 'string' && components.length === 4;
  const term = isHex ? colorTerm(components) : termOf(components.map((x) => tidy(x, 3)));
  if (!hasSlopes(value)) return { index, key: [life, term] };
  const [before, after] = [-STEP, STEP].map(
    (by) => evaluate(value, { life: life + by, draw: 0.5, names }) ?? components,
  );
  const slopes = before.map((x, i) => tidy((after[i] - x) / (2 * STEP), 3));
  const slope = slopes.length === 1 ? slopes[0] : slopes;
  return { index, key: [life, term, slope, slope] };
}

/** Halfway to the next key; from the last, halfway to the end or else back to the one before. */
export function lifeBeside({ curve }: Curve, index: number): number {
  const [life] = curve[index];
  return snap((life + (curve[index + 1]?.[0] ?? (life < 1 ? 1 : (curve[index - 1]?.[0] ?? 0)))) / 2, 0.001);
}

/** The term with one component changed, in the form that it had. An expression stays as it is. */
export function withComponent(term: Term, size: number, component: number, x: number): Term {
  const components = componentsOf(term);
  if (!components) return term;
  const changed = resized(components, size).with(component, x);
  return typeof term === 'string' ? hexOf(changed) : termOf(changed);
}

export interface Span {
  readonly low: number;
  readonly high: number;
}

/** Round ends that hold 0 and all the values, with room above to drag into. */
export function spanOf(values: readonly number[]): Span {
  const [low, high] = [Math.min, Math.max].map((end) => values.reduce((a, b) => end(a, b), 0));
  if (low === high) return { low: 0, high: 1 };
  const unit = 10 ** Math.floor(Math.log10(high - low)) / 2;
  const beyond = (x: number): number => (x === 0 ? 0 : tidy((Math.floor(x / unit + 0.2) + 1) * unit));
  return { low: 0 - beyond(-low), high: beyond(high) };
}

/** The power of ten that cuts a span into 30 to 300 steps. */
export const grainOf = ({ low, high }: Span): number => 10 ** Math.ceil(Math.log10((high - low) / 300));
