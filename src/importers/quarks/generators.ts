// three.quarks' generators of numbers: constants, intervals and Bézier curves.
import type { Value } from '../../compiler/modules/values/schema.js';
import { rangeOf, short } from '../shared/numbers.js';
import type { Reader } from '../shared/reader.js';
import type { Scalar } from './terms.js';

/** A cubic from `start` to `end`, by the heights of its four control points. */
interface Piece {
  readonly start: number;
  readonly end: number;
  readonly points: readonly number[];
}

/** A curve has `pieces`. A constant is an interval whose ends meet. */
export interface Generator {
  readonly low: number;
  readonly high: number;
  readonly pieces?: readonly Piece[];
  /** Also true of a level curve, which needs no pieces. */
  readonly isCurve?: boolean;
}

const SAMPLES = 32;

export const constant = (value: number): Generator => ({ low: value, high: value });
export const isConstant = ({ low, high }: Generator, value = low): boolean => low === value && high === value;

function heightOf({ start, end, points: [a, b, c, d] }: Piece, at: number): number {
  const t = (at - start) / (end - start);
  return a * (1 - t) ** 3 + 3 * b * (1 - t) ** 2 * t + 3 * c * (1 - t) * t * t + d * t ** 3;
}

function slopeOf({ start, end, points: [a, b, c, d] }: Piece, at: number): number {
  const t = (at - start) / (end - start);
  return (3 * ((b - a) * (1 - t) ** 2 + 2 * (c - b) * (1 - t) * t + (d - c) * t * t)) / (end - start);
}

/** JSON writes `null` for the endless slope of a step, and three.quarks then computes with it as 0. */
const heightIn = (field: Reader): number => field.number(field.data === null ? 0 : undefined);

function readCurve(functions: Reader): Generator {
  const items = functions.items();
  const starts = items.map((item) => item.get('start').number());
  const pieces = items.map((item, i) => {
    if (starts[i] < starts[i - 1]) item.get('start').refuse('the pieces of a curve must be in order');
    const points = ['p0', 'p1', 'p2', 'p3'].map((name) => heightIn(item.get('function').get(name)));
    return { start: starts[i], end: starts[i + 1] ?? 1, points };
  });
  // Before its first piece a curve is 0.
  const kept = [{ start: 0, end: starts[0] ?? 1, points: [0, 0, 0, 0] }, ...pieces].filter(
    ({ start, end }) => Math.min(end, 1) - Math.max(start, 0) > 1e-6,
  );
  let [low, high] = [Infinity, -Infinity];
  for (const piece of kept)
    for (let i = 0; i <= SAMPLES; i++) {
      const height = short(heightOf(piece, piece.start + ((piece.end - piece.start) * i) / SAMPLES));
      [low, high] = [Math.min(low, height), Math.max(high, height)];
    }
  return { ...(low < high ? { low, high, pieces: kept } : constant(kept.length ? low : 0)), isCurve: true };
}

export function readGenerator(field: Reader, fallback?: number): Generator {
  if (typeof field.data === 'number' || (!field.exists && fallback !== undefined))
    return constant(field.number(fallback));
  const type = field.get('type').text();
  if (type === 'ConstantValue') return constant(heightIn(field.get('value')));
  if (type === 'PiecewiseBezier') return readCurve(field.get('functions'));
  if (type === 'IntervalValue') {
    const ends = ['a', 'b'].map((end) => heightIn(field.get(end)));
    return { low: Math.min(...ends), high: Math.max(...ends) };
  }
  field.lose('dropped', 'three.quarks has no such kind of number, and takes it for 0');
  return constant(0);
}

/** One generator, or those of x, y and z. */
export const readSides = (field: Reader, fallback?: number): Generator[] =>
  typeof field.data === 'object' && field.get('type').text('') === 'Vector3Function'
    ? ['x', 'y', 'z'].map((axis) => readGenerator(field.get(axis)))
    : [readGenerator(field, fallback)];

/** Outside 0..1 a curve is 0. An interval gives its middle. */
export function valueAt({ low, high, pieces, isCurve }: Generator, at: number): number {
  if (isCurve && (at < 0 || at > 1)) return 0;
  if (!pieces) return (low + high) / 2;
  const piece = pieces.find(({ start, end }) => at >= start && at <= end);
  return piece ? heightOf(piece, at) : 0;
}

export function meanOf(generator: Generator, upTo = 1): number {
  let total = 0;
  for (let i = 0.5; i < SAMPLES; i++) total += valueAt(generator, (upTo * i) / SAMPLES);
  return total / SAMPLES;
}

/** A function of 0..1 as straight pieces. */
export function sampled(of: (at: number) => number, over = 'life'): Value {
  const curve = Array.from({ length: SAMPLES + 1 }, (_, i) => [i / SAMPLES, short(of(i / SAMPLES))] as const);
  return { curve, ...(over !== 'life' && { over }) };
}

type Key = [at: number, value: number, into: number, out: number];

function keysOf(pieces: readonly Piece[], factor: number): Key[] {
  const keys: Key[] = [];
  for (const piece of pieces)
    for (const at of [Math.max(piece.start, 0), Math.min(piece.end, 1)]) {
      const [value, slope] = [heightOf, slopeOf].map((of) => short(factor * of(piece, at)));
      const last = keys.at(-1);
      if (last?.[0] === at && last[1] === value) last[3] = slope;
      else keys.push([at, value, slope, slope]);
    }
  return keys;
}

/** `over` is where a curve is read: an expression, or a constant. */
export function valueOf(generator: Generator, over: Scalar, factor = 1): Value {
  const { low, high, pieces } = generator;
  if (generator.isCurve && typeof over === 'number') return short(factor * valueAt(generator, over));
  if (!pieces || !factor || typeof over === 'number') return rangeOf([low * factor, high * factor]);
  const isStraight = pieces.every(
    ({ points: [a, b, c, d] }) => Math.abs(a - 2 * b + c) + Math.abs(b - 2 * c + d) < 1e-4 * (high - low),
  );
  const keys = keysOf(pieces, factor);
  return {
    curve: isStraight ? keys.map(([at, value]) => [at, value] as const) : keys,
    ...(over !== 'life' && { over }),
  };
}
