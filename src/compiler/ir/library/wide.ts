import { bounded } from '../bounds.js';
import { abs, add, div, finite, floor, fromBits, iadd, iand, less, max, min, mul } from '../builder.js';
import { neg, quotient, round, select, shl, sqrt, sub, toBits } from '../builder.js';
import { isConstant, Stage, stageOf, type F32, type U32 } from '../graph.js';
import { pow } from './exponential.js';
import { mix, toInteger } from './scalar.js';
import { dot, length, type Vector } from './vector.js';

// After a week, an f32 holds the time to a sixteenth of a second. So `time`, and what arithmetic makes of it, is a
// wide value: an ordinary node that also knows itself as the sum of two, to about 35 bits. What repeats, such as
// `sin`, drops whole periods from the head before it adds the tail. On other values these are the plain operations.
//
// Parts are cut by bit masks and `round`. A shader compiler may simplify the usual (a + b) - a away.

/** The head is exact, and the tail is at most about a thousandth of it, or else small. */
export interface Parts {
  readonly head: F32;
  readonly tail: F32;
}

const PARTS = new WeakMap<object, Parts>();

export function partsOf(value: F32): Parts | undefined {
  return isConstant(value) ? undefined : PARTS.get(value);
}

/** Notes that `value` is the sum of these parts. */
export function wide(value: F32, head: F32, tail: F32): F32 {
  if (!isConstant(value) && head !== 0 && !PARTS.has(value)) PARTS.set(value, { head, tail });
  return value;
}

/** Changes nothing, but keeps a shader compiler from regrouping a sum across it. */
const grouped = (x: F32): F32 => max(x, -3e38);

/** The first 12 bits, so that a product of two is exact. */
const leading = (x: F32): F32 => fromBits(iand(toBits(x), 0xfffff000));

function factorOf(value: F32): Parts {
  const { head, tail } = partsOf(value) ?? { head: value, tail: 0 };
  return { head: leading(head), tail: add(grouped(sub(head, leading(head))), tail) };
}

/** Sums of heads that are multiples of this are exact up to 2³². */
const GRID = 256;

function termOf(value: F32): Parts {
  // Kept out of the head, it lets whole periods be dropped before a value is passed to the pixels, which is inexact.
  if (stageOf(value) & Stage.pixel && !partsOf(value)) return { head: 0, tail: value };
  const { head, tail } = partsOf(value) ?? { head: value, tail: 0 };
  const onGrid = mul(round(mul(head, 1 / GRID)), GRID);
  return { head: onGrid, tail: add(grouped(sub(head, onGrid)), tail) };
}

/** `exact` stands in for `plain`, and has its bounds. The parts of an infinity are no numbers. */
function refined(plain: F32, exact: F32): F32 {
  return bounded(select(finite(exact), exact, plain), { of: [plain], apply: (bounds) => bounds });
}

function sum(plain: F32, a: F32, b: F32): F32 {
  if (a === 0 || b === 0) return a === 0 ? b : a;
  const [first, second] = (partsOf(a) ? [b, a] : [a, b]).map(termOf);
  const head = grouped(add(first.head, second.head));
  // Mesa adds the two parts of a constant together even across `grouped`, but not across a test of bits.
  const isSplit = [first.head, first.tail].every((part) => isConstant(part) && part !== 0);
  const apart = isSplit ? select(finite(head), head, plain) : head;
  // The heads may cancel, as in `time - start`.
  return wide(refined(plain, add(add(apart, first.tail), second.tail)), head, add(first.tail, second.tail));
}

export const isWide = (...values: F32[]): boolean => values.some(partsOf);

export function wideNeg(x: F32): F32 {
  const parts = partsOf(x);
  return parts ? wide(neg(x), neg(parts.head), neg(parts.tail)) : neg(x);
}

export function wideAdd(a: F32, b: F32): F32 {
  return isWide(a, b) ? sum(add(a, b), a, b) : add(a, b);
}

export function wideSub(a: F32, b: F32): F32 {
  return isWide(a, b) ? sum(sub(a, b), a, wideNeg(b)) : sub(a, b);
}

export function wideMul(a: F32, b: F32): F32 {
  if (!isWide(a)) return isWide(b) ? wideMul(b, a) : mul(a, b);
  const [x, y] = [factorOf(a), factorOf(b)];
  return wide(mul(a, b), mul(x.head, y.head), add(mul(x.head, y.tail), mul(x.tail, b)));
}

/** What is left once `times` × `divisor` is taken away. `times` has 12 bits. */
function remainder({ head, tail }: Parts, times: F32, divisor: F32): F32 {
  const factor = factorOf(divisor);
  return add(sub(grouped(sub(head, mul(times, factor.head))), mul(times, factor.tail)), tail);
}

export function wideDiv(a: F32, b: F32): F32 {
  const parts = partsOf(a);
  if (!parts) return quotient(a, b);
  const head = leading(div(parts.head, b));
  return wide(quotient(a, b), head, quotient(remainder(parts, head, b), b));
}

/** Gives `value` the parts of `precise`, which is the same number worked out in wide operations. */
function widened(value: F32, precise: F32): F32 {
  const parts = partsOf(precise);
  return parts ? wide(value, parts.head, parts.tail) : value;
}

export function wideMix(a: F32, b: F32, t: F32): F32 {
  return isWide(a, b, t) ? widened(mix(a, b, t), wideAdd(a, wideMul(wideSub(b, a), t))) : mix(a, b, t);
}

export function wideDot(a: Vector, b: Vector): F32 {
  if (!isWide(...a, ...b)) return dot(a, b);
  return widened(dot(a, b), a.map((x, i) => wideMul(x, b[i])).reduce(wideAdd));
}

export function wideCross(a: Vector, b: Vector): Vector {
  return [1, 2, 0].map((i) => wideSub(wideMul(a[i], b[(i + 1) % 3]), wideMul(a[(i + 1) % 3], b[i])));
}

/** The tail is what the square of the head leaves, over the sum of the two roots. */
export function wideSqrt(x: F32): F32 {
  const [parts, root] = [partsOf(x), sqrt(x)];
  if (!parts) return root;
  const head = leading(root);
  const left = add(grouped(sub(parts.head, mul(head, head))), parts.tail);
  return wide(root, head, div(left, max(add(root, head), 1e-30)));
}

export function wideLength(vector: Vector): F32 {
  const [first, ...others] = vector.filter((x) => x !== 0);
  const isLone = first !== undefined && others.length === 0;
  return widened(length(vector), isLone ? wideAbs(first) : wideSqrt(wideDot(vector, vector)));
}

export function widePow(base: F32, exponent: F32): F32 {
  const power = pow(base, exponent);
  if (!isWide(base)) return power;
  if (exponent === 0.5) return widened(power, wideSqrt(wideMax(base, 0)));
  return exponent === 2 ? widened(power, wideMul(base, base)) : power;
}

/** Takes most of the whole periods out of a wide value, for a function that repeats. */
export function withoutPeriods(x: F32, period: F32): F32 {
  const parts = partsOf(x);
  return parts ? remainder(parts, leading(round(div(parts.head, period))), period) : x;
}

/** Two values that compare as `a` and `b` do, however close they are. */
export function comparable(a: F32, b: F32): [F32, F32] {
  return isWide(a, b) ? [wideSub(a, b), 0] : [a, b];
}

/** Gives `value`, which is `a` where the condition holds and else `b`, their parts. */
function either(value: F32, condition: () => Parameters<typeof select>[0], a: F32, b: F32): F32 {
  if (!isWide(a, b)) return value;
  const [x, y] = [a, b].map((side) => partsOf(side) ?? { head: 0, tail: side });
  return wide(value, select(condition(), x.head, y.head), select(condition(), x.tail, y.tail));
}

export const wideSelect: typeof select = (condition, a, b) =>
  either(select(condition, a, b), () => condition, a, b);
export const wideMin: typeof min = (a, b) => either(min(a, b), () => less(...comparable(b, a)), b, a);
export const wideMax: typeof max = (a, b) => either(max(a, b), () => less(...comparable(a, b)), b, a);
export const wideAbs: typeof abs = (x) =>
  isWide(x) ? either(abs(x), () => less(x, 0), wideNeg(x), x) : abs(x);

function wholeAndRest({ head, tail }: Parts): [whole: F32, rest: F32] {
  return [floor(head), add(grouped(sub(head, floor(head))), tail)];
}

export function wideFloor(x: F32): F32 {
  const parts = partsOf(x);
  if (!parts) return floor(x);
  const [whole, rest] = wholeAndRest(parts);
  return wide(refined(floor(x), add(whole, floor(rest))), whole, floor(rest));
}

/** A coordinate on a lattice, as whole cells modulo 2³² and a rest that an f32 holds well. */
export function splitCells(x: F32): { cells: U32; rest: F32 } {
  const parts = partsOf(x);
  if (!parts) return { cells: 0, rest: x };
  const [whole, rest] = wholeAndRest(parts);
  const upper = round(mul(whole, 2 ** -16));
  return { cells: iadd(shl(toInteger(upper), 16), toInteger(sub(whole, mul(upper, 2 ** 16)))), rest };
}
