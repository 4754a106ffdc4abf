import type { Value } from '../../../compiler/modules/values/schema.js';
import { clamp } from '../../../math/clamp.js';
import { type Color, colorTerm, linearToSrgb, WHITE, tinted } from '../../shared/colors.js';
import { gradientOf } from '../../shared/gradient.js';
import { between, product } from '../../shared/values.js';
import type { Fields } from '../files/fields.js';

const MOST_KEYS = 8;
const LAST_TIME = 65535;

/** One factor of a colour. A constant can be folded into any other. */
export type ColorFactor = Color | ((tint: Color) => Value);

export interface GradientUse {
  /** Asked only for a gradient. Without it, that runs over life. */
  readonly over?: () => string;
  /** Its numbers reach the shader of a linear project unconverted. */
  readonly isLinear?: boolean;
}

/** Unity's `MinMaxGradient`: a colour or a gradient, a draw between two of either, or a draw from a gradient. */
export function gradientIn(holder: Fields, key: string, { over, isLinear }: GradientUse = {}): ColorFactor {
  const fields = holder.child(key);
  const colorIn = (from: Fields, name: string): Color =>
    isLinear ? linearToSrgb(from.color(name)) : from.color(name);

  function gradient(name: string, tint: Color, input?: () => string): Value {
    const keys = fields.child(name);
    const indices = (count: string): number[] =>
      Array.from({ length: clamp(keys.number(count, 2), 1, MOST_KEYS) }, (_, i) => i);
    const timeOf = (time: string): number => Number((keys.number(time) / LAST_TIME).toFixed(4));
    const colors = indices('m_NumColorKeys').map((i) => ({
      time: timeOf(`ctime${i}`),
      color: colorIn(keys, `key${i}`),
    }));
    const alphas = indices('m_NumAlphaKeys').map((i) => ({
      time: timeOf(`atime${i}`),
      alpha: keys.color(`key${i}`)[3],
    }));
    const mode = keys.choice('m_Mode', ['blend', 'fixed', 'perceptual']);
    if (mode === 'perceptual') keys.lose('m_Mode', 'approximated', 'its colours are mixed in sRGB');
    const value = gradientOf(colors, { alphas, tint, holds: mode === 'fixed' ? 'later' : undefined });
    return input && typeof value === 'object' && 'curve' in value ? { ...value, over: input() } : value;
  }

  const end = (name: string, tint: Color): Value => colorTerm(tinted(colorIn(fields, name), tint));
  const forms: ColorFactor[] = [
    colorIn(fields, 'maxColor'),
    (tint) => gradient('maxGradient', tint, over),
    (tint) => between(end('minColor', tint), end('maxColor', tint)),
    (tint) => between(gradient('minGradient', tint, over), gradient('maxGradient', tint, over)),
    (tint) => gradient('maxGradient', tint, () => 'random(0, 1)'),
  ];
  return fields.choice('minMaxState', forms);
}

/** Undefined if it is white. */
export function colorProduct(...factors: readonly (ColorFactor | undefined)[]): Value | undefined {
  const constant = factors.filter((factor) => typeof factor === 'object').reduce(tinted, WHITE);
  const varying = factors.filter((factor) => typeof factor === 'function');
  const values =
    varying.length > 0 ? varying.map((factor, i) => factor(i ? WHITE : constant)) : [colorTerm(constant)];
  const shown = values.filter((value) => value !== '#ffffff');
  return shown.length > 0 ? product(...shown) : undefined;
}

/** A value, such as an expression, as a factor. */
export const colorFactor =
  (value: Value): ColorFactor =>
  (tint) =>
    tint.every((channel) => channel === 1) ? value : product(value, colorTerm(tint));
