import { isEqual } from '../../document/tree.js';
import { colorTerm, hexOf } from './color.js';
import { evaluate, type Names } from './evaluate.js';
import type { Mode, ValueField } from './field.js';
import { tidy, within } from './numbers.js';
import { toExpression } from './to-expression.js';
import {
  componentsOf,
  isComponents,
  isCurve,
  isHex,
  isPick,
  isRange,
  mapTerms,
  modeOf,
  partsOf,
  resized,
  termOf,
  termsOf,
  type Curve,
  type Term,
  type Value,
} from './value.js';

/** A number of components, or a colour that is written as text. */
export type Size = number | 'hex';

const TRACED_LIVES = Array.from({ length: 9 }, (_, i) => i / 8);

export const isColorValue = (field: ValueField, value: Value): boolean =>
  field.color === 'always' || (field.color === 'maybe' && termsOf(value).some(isHex));

/** Undefined where only expressions would tell. */
export function sizeOf(value: Value): Size | undefined {
  if (isComponents(value)) return partsOf(value).length;
  const parts = isCurve(value) ? termsOf(value) : partsOf(value);
  if (parts.length === 0) return isHex(value) ? 'hex' : componentsOf(value as Term)?.length;
  const sizes = parts.map(sizeOf);
  return sizes.includes('hex')
    ? 'hex'
    : sizes.reduce<number>((most, size) => Math.max(most, Number(size ?? 0)), 0) || undefined;
}

export function sizesOf({ sizes, color }: ValueField): Size[] {
  return color === 'never' ? [...sizes] : [...sizes, 'hex'];
}

/** Every constant in the value at another size. Expressions stay as they are. */
export function withSize(value: Value, size: Size): Value {
  return mapTerms(value, (term) => {
    const components = componentsOf(term);
    if (!components) return term;
    return size === 'hex'
      ? hexOf(components)
      : termOf(resized(components, size).map((x) => (isHex(term) ? tidy(x, 3) : x)));
  });
}

/** A valid constant for a key that has nothing better to start from. */
export function plainValue(field: ValueField): Term {
  if (field.color === 'always') return '#ffffff';
  return field.sizes[0] === 1 ? within(1, field) : resized([0, 1], field.sizes[0]);
}

/** Leaves out each key that lies on the line between its neighbours. */
function thinned(points: readonly (readonly number[])[]): number[] {
  const isStraight = (i: number): boolean =>
    points[i].every(
      (x, c) => Math.abs(2 * x - points[i - 1][c] - points[i + 1][c]) <= 1e-4 * Math.max(Math.abs(x), 0.01),
    );
  return [...points.keys()].filter((i) => i === 0 || i === points.length - 1 || !isStraight(i));
}

/** The value in another mode, as close to what it was as that mode allows. */
export function convert(value: Value, mode: Mode, field: ValueField, names?: Names): Value {
  if (mode === modeOf(value)) return value;
  if (mode === 'product') return { multiply: [value, 1] };
  if (mode === 'sum') return { add: [value, 0] };
  if (mode === 'integral') return { integral: value };
  const isColor = isColorValue(field, value);
  if (mode === 'expression') return toExpression(value, isColor, names);

  const write = (components: readonly number[]): Term =>
    isColor && components.length === 4
      ? colorTerm(components)
      : termOf(components.map((x) => within(tidy(x, 4), field)));
  const at = (life: number, draw: number): readonly number[] | undefined =>
    evaluate(value, { life, draw, names });
  const termAt = (life: number, draw: number): Term => {
    if (modeOf(value) === 'constant') return value as Term;
    const components = at(life, draw);
    return components ? write(components) : ((field.fallback as Term | undefined) ?? plainValue(field));
  };
  const weight = (life: number): number => (at(life, 0.5) ?? []).reduce((sum, x) => sum + Math.abs(x), 0);
  // Many curves start or end at nothing, so the strongest moment stands for the whole.
  const strength = (life: number): number => (isColor ? (at(life, 0.5)?.[3] ?? 0) : weight(life));
  const lives = isCurve(value) && value.curve.length < 100 ? value.curve.map(([life]) => life) : TRACED_LIVES;
  const peak = field.modes.includes('curve')
    ? lives.reduce((best, life) => (strength(life) > strength(best) ? life : best))
    : 0;
  if (mode === 'constant') return termAt(peak, 0.5);

  if (mode === 'curve') {
    const inner = isRange(value) ? [value.max, value.min] : isPick(value) ? value.pick : [];
    return (
      inner.find(isCurve) ??
      traced(
        TRACED_LIVES.map((life) => at(life, 0.5)),
        (life) => termAt(life, 0.5),
      )
    );
  }
  if (mode === 'pick' && isRange(value)) return { pick: [value.min, value.max] };
  if (mode === 'pick' && isCurve(value) && value.curve.length <= 8) return { pick: termsOf(value) };
  const byLuck = [termAt(peak, 0), termAt(peak, 1)];
  const weakest = lives.reduce((best, life) => (strength(life) < strength(best) ? life : best));
  const [min, max] = isPick(value)
    ? endsOf(value.pick)
    : isEqual(byLuck[0], byLuck[1])
      ? [termAt(weakest, 0.5), byLuck[0]]
      : byLuck;
  if (mode === 'pick') return { pick: [min, max] };
  return typeof min === 'number' && typeof max === 'number' && min > max
    ? { min: max, max: min }
    : { min, max };
}

function endsOf(entries: readonly Value[]): Value[] {
  if (entries.every((entry) => typeof entry === 'number'))
    return [Math.min(...entries), Math.max(...entries)];
  return [entries[0], entries[entries.length - 1]];
}

function traced(points: (readonly number[] | undefined)[], termAt: (life: number) => Term): Curve {
  const kept = points.every((point) => point !== undefined) ? thinned(points) : [0, points.length - 1];
  return { curve: kept.map((i) => [TRACED_LIVES[i], termAt(TRACED_LIVES[i])]) };
}
