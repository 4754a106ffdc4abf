import { abs, add, less, mul, round, select, sub } from '../ir/builder.js';
import type { F32 } from '../ir/graph.js';
import { exp, log } from '../ir/library/exponential.js';
import { lazy } from '../lazy.js';
import { fract, mix, mod, saturate, smoothstep, step } from '../ir/library/scalar.js';
import { atan2, cos, sin, tan } from '../ir/library/trigonometry.js';
import { normalize, type Vector } from '../ir/library/vector.js';
import {
  comparable,
  isWide,
  wideAbs,
  wideAdd,
  wideCross,
  wideDot,
  wideFloor,
  wideLength,
  wideMax,
  wideMin,
  wideMix,
  wideNeg,
  widePow,
  wideSqrt,
  wideSub,
  withoutPeriods,
} from '../ir/library/wide.js';
import { Mistake, typeName } from '../../messages/wording.js';

export const curl = lazy(() => import('../ir/library/curl-noise.js'));
export const noiseCode = lazy(() => import('../ir/library/noise.js'));

/** Which births share a random number. */
export type Sharers = 'particle' | 'burst' | 'cycle';

/** A uniform number in [0, 1) that belongs to one component at one place in an expression. */
export type Draw = (per: Sharers, component: number) => F32;

interface Builtin {
  /** Absent where the function checks that itself. */
  readonly arity?: number;
  readonly apply: (operands: Vector[], draw: Draw) => Vector;
}

/** As in GLSL, a number stands for a vector of any size. */
export function componentwise(operands: Vector[], apply: (components: F32[], index: number) => F32): Vector {
  const size = Math.max(...operands.map((operand) => operand.length));
  const odd = operands.find((operand) => operand.length !== 1 && operand.length !== size);
  if (odd) throw new Mistake(`cannot combine ${typeName(odd.length)} with ${typeName(size)}`);
  return Array.from({ length: size }, (_, i) =>
    apply(
      operands.map((operand) => operand[i] ?? operand[0]),
      i,
    ),
  );
}

const each = (arity: number, apply: (a: F32, b: F32, c: F32) => F32): Builtin => ({
  arity,
  apply: (operands) => componentwise(operands, (components) => apply(...(components as [F32, F32, F32]))),
});

const vector = (size: number): Builtin => ({
  apply(operands) {
    const components = operands.flat();
    if (components.length === 1) return Array<F32>(size).fill(components[0]);
    if (components.length === size || (operands.length === 1 && components.length > size)) {
      return components.slice(0, size);
    }
    throw new Mistake(`vec${size} takes ${size} components, but got ${components.length}`);
  },
});

const random = (per: Sharers): Builtin => ({
  arity: 2,
  apply: (operands, draw) => componentwise(operands, ([from, to], i) => wideMix(from, to, draw(per, i))),
});

const onVectors = (
  arity: number,
  wanted: string,
  sizes: number[],
  apply: (...v: Vector[]) => Vector,
): Builtin => ({
  arity,
  apply(operands) {
    if (operands.every(({ length }) => length === operands[0].length && sizes.includes(length))) {
      return apply(...operands);
    }
    throw new Mistake(
      `expected ${wanted}, but got ${operands.map(({ length }) => typeName(length)).join(' and ')}`,
    );
  },
});

/** The hue goes round once from 0 to 1, and repeats. */
const hsv = ([hue]: Vector, [saturation]: Vector, [value]: Vector): Vector =>
  [0, 2 / 3, 1 / 3].map((shift) => {
    const turn = fract(add(withoutPeriods(hue, 1), shift));
    return mul(value, mix(1, saturate(sub(abs(sub(mul(turn, 6), 3)), 1)), saturation));
  });

export const FUNCTIONS: ReadonlyMap<string, Builtin> = new Map(
  Object.entries<Builtin>({
    abs: each(1, wideAbs),
    min: each(2, wideMin),
    max: each(2, wideMax),
    clamp: each(3, (x, low, high) => wideMin(wideMax(x, low), high)),
    mix: each(3, wideMix),
    step: each(2, (edge, x) => step(...comparable(edge, x))),
    smoothstep: each(3, (from, to, x) => smoothstep(0, wideSub(to, from), wideSub(x, from))),
    floor: each(1, wideFloor),
    ceil: each(1, (x) => wideNeg(wideFloor(wideNeg(x)))),
    round: each(1, (x) => (isWide(x) ? wideFloor(wideAdd(x, 0.5)) : round(x))),
    sign: each(1, (x) => select(less(0, x), 1, select(less(x, 0), -1, 0))),
    fract: each(1, (x) => fract(withoutPeriods(x, 1))),
    mod: each(2, (x, y) => mod(withoutPeriods(x, y), y)),
    sqrt: each(1, wideSqrt),
    pow: each(2, widePow),
    exp: each(1, exp),
    log: each(1, log),
    sin: each(1, sin),
    cos: each(1, cos),
    tan: each(1, tan),
    atan2: each(2, atan2),
    length: { arity: 1, apply: ([v]) => [wideLength(v)] },
    distance: { arity: 2, apply: (ends) => [wideLength(componentwise(ends, ([a, b]) => wideSub(a, b)))] },
    normalize: { arity: 1, apply: ([v]) => normalize(v) },
    dot: onVectors(2, 'two vectors of one size', [1, 2, 3, 4], (a, b) => [wideDot(a, b)]),
    cross: onVectors(2, 'two vec3', [3], wideCross),
    noise: onVectors(1, 'a number, a vec2 or a vec3', [1, 2, 3], (point) => [noiseCode().noise(point, 1)[0]]),
    curlNoise: onVectors(1, 'a vec2 or a vec3', [2, 3], (point) => curl().curlAt(point)),
    hsv: onVectors(3, 'three numbers', [1], hsv),
    vec2: vector(2),
    vec3: vector(3),
    vec4: vector(4),
    random: random('particle'),
    burstRandom: random('burst'),
    cycleRandom: random('cycle'),
  }),
);
