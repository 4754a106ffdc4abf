import type { Value } from '../../../compiler/modules/values/schema.js';
import { rangeOf, short, type Span } from '../../shared/numbers.js';
import { curveOf } from '../../shared/curves.js';
import { product } from '../../shared/values.js';
import type { Curve } from './curve.js';
import type { Parameter } from './parameter.js';
import { sample } from './sample.js';

const MAX_KEYS = 256;

export function vectorText(vector: readonly number[]): string {
  return `vec${vector.length}(${vector.map(short).join(', ')})`;
}

export function drawText([a, b]: Span): string {
  return a === b ? `${short(a)}` : `random(${short(Math.min(a, b))}, ${short(Math.max(a, b))})`;
}

/** The sum of factors times expressions, without the terms that are 0. */
export function sumText(terms: readonly (readonly [factor: number, name: string])[]): string {
  const parts = terms
    .map(([factor, name]) => [short(factor), name] as const)
    .filter(([factor]) => factor !== 0)
    .map(([factor, name]) => (!name ? `${factor}` : `${factor} * ${name}`.replace(/^(-?)1 \* /, '$1')));
  return parts.join(' + ').replaceAll('+ -', '- ') || '0';
}

export function curveValue(curve: Curve, over?: string): Value {
  const keys =
    curve.points.length > MAX_KEYS
      ? sample((t) => [curve.at(t)], curve.knots).map(([time, [value]]) => ({ time, value }))
      : curve.points.map(([time, value, inSlope, outSlope]) => ({ time, value, inSlope, outSlope }));
  return curveOf(keys, 1, over);
}

/** A parameter along one axis, times a constant. */
export function valueOf({ span: [a, b], curves }: Parameter, factor = 1, axis = 0): Value {
  const curve = curves?.[axis] ?? curves?.[0];
  return product(rangeOf([a * factor, b * factor]), curve && curveValue(curve));
}

/** A matrix times a vector whose parts are expressions. */
export function mappedText(columns: readonly (readonly number[])[], parts: readonly string[]): string {
  const rows = [0, 1, 2].map((row) => sumText(parts.map((part, i) => [columns[i][row], part])));
  return `vec3(${rows.join(', ')})`;
}
