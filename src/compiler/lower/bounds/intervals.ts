// Intervals whose ends are values of the bounds program. That is stored in the plan, so all is done to keep it short.
import { hull, operationBounds, scaledEnd, UNBOUNDED } from '../../ir/bounds.js';
import { add, build, max, min, neg } from '../../ir/builder.js';
import { isConstant, type Bounds, type F32, type Interval, type Node, type Scalar } from '../../ir/graph.js';
import { length } from '../../ir/library/vector.js';

/** An interval on each axis. */
export type Box = readonly Bounds[];

export const AXES = [0, 1, 2];
export const POINT: Box = AXES.map(() => [0, 0]);
export const EVERYWHERE: Box = AXES.map(() => UNBOUNDED);

/** Works `root` out after all that it `needs`, each once. There is no recursion, since a sum may be very long. */
export function solve<T>(
  root: Node,
  known: Pick<Map<Node, T>, 'has' | 'get'> & { set(node: Node, value: T): void },
  needs: (node: Node) => readonly Scalar[],
  work: (node: Node) => T,
): T {
  const waiting = [root];
  for (let node; (node = waiting.at(-1));) {
    const missing = known.has(node) ? undefined : needs(node).find((x) => !isConstant(x) && !known.has(x));
    if (missing) waiting.push(missing as Node);
    else if (!known.has(waiting.pop() as Node)) known.set(node, work(node));
  }
  return known.get(root) as T;
}

/** What is known of a value of the program, whatever its arguments. One that `isNumber` is never a NaN. */
interface Fact {
  readonly value: Scalar;
  readonly range: Interval;
  readonly isNumber: boolean;
}

const facts = new WeakMap<Node, Fact>();

function factOf(value: Scalar): Fact {
  if (isConstant(value)) return { value, range: hull(value), isNumber: !Number.isNaN(value) };
  return solve(value, facts, ({ operands }) => operands, simplify);
}

function simplify(node: Node): Fact {
  if (node.op === 'input') return { value: node, range: node.guaranteed ?? UNBOUNDED, isNumber: true };
  const operands = node.operands.map(factOf);
  const [a, b = a] = operands;
  const areNumbers = operands.every(({ isNumber }) => isNumber);
  if (areNumbers) {
    const [isBelow, isAbove] = [a.range[1] <= b.range[0], a.range[0] >= b.range[1]];
    if ((node.op === 'min' || node.op === 'max') && (isBelow || isAbove || a.value === b.value))
      return isBelow === (node.op === 'min') ? a : b;
    if (node.op === 'equal' && a.value === b.value) return factOf(1);
    if (node.op === 'less' && (isAbove || a.range[1] < b.range[0])) return factOf(+!isAbove);
    if (node.op === 'atMost' && (isBelow || a.range[0] > b.range[1])) return factOf(+isBelow);
    if (node.op === 'abs' && a.range[0] >= 0) return a;
  }
  if (node.op === 'neg' && !isConstant(a.value) && a.value.op === 'neg') return factOf(a.value.operands[0]);
  const value = build(
    node.op,
    operands.map(({ value }) => value),
  );
  if (value !== node) return factOf(value);
  const range = operationBounds(
    node,
    operands.map(({ range }) => range),
  ) as Interval;
  const isRoot = node.op === 'sqrt' && a.range[0] < 0;
  return {
    value,
    range,
    isNumber: node.type === 'bool' || (areNumbers && !isRoot && range.every(Number.isFinite)),
  };
}

/** The same value, without the checks and the choices that the limits of the arguments settle. */
export const simplified = (value: F32): F32 => factOf(value).value as F32;

/** Whether an interval may lack an end. */
export const isOpen = (bounds: Bounds): boolean =>
  bounds.some((end) => !factOf(end).range.every(Number.isFinite));

/** The greatest product of `factor` with a value of an interval. */
function highest(factor: F32, [low, high]: Bounds): F32 {
  const [least, most] = factOf(factor).range;
  if (least >= 0 || most <= 0) return scaledEnd(factor, least >= 0 ? high : low);
  return max(scaledEnd(factor, low), scaledEnd(factor, high));
}

export const negated = ([low, high]: Bounds): Bounds => [simplified(neg(high)), simplified(neg(low))];

export function product(a: Bounds, b: Bounds): Bounds {
  const upper = (x: Bounds, y: Bounds): F32 => {
    if (factOf(x[0]).range[0] >= 0) return highest(y[1], x);
    if (factOf(y[0]).range[0] >= 0) return highest(x[1], y);
    return max(highest(x[0], y), highest(x[1], y));
  };
  return [simplified(neg(upper(negated(a), b))), simplified(upper(a, b))];
}

export const sum = (a: Bounds, b: Bounds): Bounds => [add(a[0], b[0]), add(a[1], b[1])];
export const union = (a: Bounds, b: Bounds): Bounds => [min(a[0], b[0]), max(a[1], b[1])];
export const within = (radius: F32): Bounds => [neg(radius), radius];
export const sizeOf = ([low, high]: Bounds): F32 => simplified(max(neg(low), high));

export const shifted = (a: Box, b: Box): Box => a.map((side, axis) => sum(side, b[axis]));
export const joined = (a: Box, b: Box): Box => a.map((side, axis) => union(side, b[axis]));
export const scaled = (box: Box, factor: Bounds): Box => box.map((side) => product(side, factor));
export const grown = (box: Box, radius: F32): Box => box.map((side) => sum(side, within(radius)));
/** The distance of its farthest corner. */
export const radiusOf = (box: Box): F32 => length(box.map(sizeOf));

/** `matrix` has nine intervals, column by column. */
export const transformed = (matrix: readonly Bounds[], box: Box): Box =>
  AXES.map((row) => box.map((side, column) => product(matrix[3 * column + row], side)).reduce(sum));
