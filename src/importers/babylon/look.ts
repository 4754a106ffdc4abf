import type { Value } from '../../compiler/modules/values/schema.js';
import { DEGREES } from '../../math/matrix.js';
import { rangeOf, type Span } from '../shared/numbers.js';
import { colorTerm, WHITE } from '../shared/colors.js';
import type { Reader } from '../shared/reader.js';
import { overDuration, type Timing } from './emission.js';
import { asWalked, curveOf, isRanged, overLife, rangeOfCurves, readFactors, readKeys } from './gradients.js';
import { spanOf } from './read.js';
import type { System } from './system.js';
import { drawn, isZero, plus, product, textOf, times, type Term } from './terms.js';

/** Babylon's quads take no shape from their texture, so one number serves only where that is square. */
export function sizeOf(system: System, timing: Timing, isSquare: boolean): Value {
  const { field } = system;
  const keys = readFactors(system.get('sizeGradients'));
  const size = keys.length ? overLife(keys, system) : drawn(spanOf(field, 'Size', 1));
  // Babylon reads no scale at all unless this one is set.
  const isScaled = system.get('minScaleX').number(0) !== 0;
  const [x, y] = ['ScaleX', 'ScaleY'].map((name): Span => (isScaled ? spanOf(field, name, 1) : [1, 1]));
  const isFixed = x[0] === x[1] && y[0] === y[1];
  const sides = isFixed
    ? [x[0], y[0]]
    : `vec2(${textOf(system.drawn('widthAndColor', x))}, ${textOf(system.drawn('heightAndMotion', y))})`;
  // On the GPU a gradient over life overwrites the start size.
  const start = system.isGpu && keys.length ? undefined : overDuration(system, timing, 'startSizeGradients');
  if (start !== undefined) system.attributes.startSize = start;
  const isOneNumber = isFixed && isSquare && x[0] === y[0];
  if (isOneNumber && !keys.length && start === undefined) return rangeOf(spanOf(field, 'Size', 1, x[0]));
  return product(size, isOneNumber ? x[0] : sides, start === undefined ? 1 : 'startSize');
}

export function rotationOf(system: System, sign: number): Value {
  const start = spanOf(system.field, 'InitialRotation', 0, sign * DEGREES);
  const scale = sign * DEGREES * system.pace;
  const keys = readFactors(system.get('angularSpeedGradients'), scale);
  const spin = keys.length
    ? overLife(keys, system)
    : system.drawn('heightAndMotion', spanOf(system.field, 'AngularSpeed', 0, scale));
  if (spin === 0) return rangeOf(start);
  if (typeof spin !== 'object') return plus(drawn(start), times(spin, 'age'));
  return isZero(start) ? { integral: spin } : { add: [rangeOf(start), { integral: spin }] };
}

/** `ignoresAlpha` is for the blend modes in which it does nothing. */
export function colorOverLife(system: System, ignoresAlpha: boolean): Value {
  const read = (field: Reader, fallback = WHITE): number[] =>
    field.numbers(fallback, 'rgba').map((x, i) => (ignoresAlpha && i === 3 ? 1 : x));
  const keys = readKeys(system.get('colorGradients'), (key) => {
    const first = read(key.get('color1'));
    return [first, read(key.get('color2'), first)];
  });
  if (keys.length === 0) {
    const dead = read(system.get('colorDead'), [0, 0, 0, 1]);
    const born = { at: 0, ends: [read(system.get('color1')), read(system.get('color2'))] as const };
    if (system.isGpu) {
      const first = system.shared('widthAndColor', [colorTerm(born.ends[0]), colorTerm(born.ends[1])]);
      return curveOf([
        [0, first],
        [1, colorTerm(dead)],
      ]);
    }
    return rangeOfCurves([born, { at: 1, ends: [dead, dead] }], colorTerm);
  }
  if (system.isGpu) return rangeOfCurves(keys, colorTerm);
  const termOf = (key: (typeof keys)[0]): Term => {
    const [a, b] = key.ends.map(colorTerm);
    return isRanged([key]) ? `mix(${textOf(a)}, ${textOf(b)}, random(0, 1))` : a;
  };
  return curveOf(asWalked(keys, system).map((key) => [key.at, termOf(key)]));
}
