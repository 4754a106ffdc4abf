import type { DrawFile } from '../../compiler/schema/draw.js';
import type { Curve, Term, Value } from '../../compiler/modules/values/schema.js';
import { clamp } from '../../math/clamp.js';
import { rangeOf, tidy } from '../shared/numbers.js';
import { trackAt, keysAt } from '../shared/keyframes.js';
import type { Field } from './field.js';
import { steady, type Settings, type Varied } from './settings.js';
import { constant } from './track.js';

const BLENDS = new Map<string, DrawFile['blend']>([
  ['normal', 'alpha'],
  ['src_over', 'alpha'],
  ['add', 'add'],
  ['multiply', 'multiply'],
  ['screen', 'screen'],
]);

export function blendOf(field?: Field): DrawFile['blend'] {
  const name = (field?.text('') || 'normal').toLowerCase().replaceAll(' ', '_').replace(/_npm$/, '');
  if (!BLENDS.has(name)) field?.lose('approximated', 'there is no such blend mode here; "alpha" is used');
  return BLENDS.get(name) ?? 'alpha';
}

const curveOf = (curve: Curve['curve']): Term | Curve =>
  curve.every(([, value]) => value === curve[0][1]) ? curve[0][1] : { curve };

export function sizeOf(width: number, { track, factor }: Varied = steady([1, 1])): Value {
  const [min, max] = factor.map((times) =>
    curveOf(track.map(([life, [scale]]) => [life, tidy(scale * times * width)])),
  );
  if (typeof min === 'number' && typeof max === 'number') return rangeOf([min, max]);
  return factor[0] === factor[1] ? max : { min, max };
}

const hexOf = (byte: number): string =>
  Math.round(clamp(byte, 0, 255))
    .toString(16)
    .padStart(2, '0');

/** Tint and alpha as one curve, with a key wherever either has one. */
export function colorOf({ color = constant(255, 255, 255), alpha = constant(1) }: Settings): Value {
  const lives = [...color, ...alpha].map(([life]) => life);
  const at = (life: number, isAfter: boolean): string =>
    `#${[...trackAt(color, life, isAfter), trackAt(alpha, life, isAfter)[0] * 255].map(hexOf).join('')}`;
  return curveOf(keysAt(lives, at));
}
