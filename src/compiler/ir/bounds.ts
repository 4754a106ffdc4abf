// Interval arithmetic. The ends of an interval are values of the IR: constants fold into a number, and others
// make a program that gives the bound for an instance's present params.
import {
  abs,
  add,
  and,
  build,
  div,
  equal,
  less,
  max,
  min,
  mul,
  neg,
  or,
  select,
  sqrt,
  sub,
} from './builder.js';
import {
  isConstant,
  type Bool,
  type Bounds,
  type BoundsRule,
  type F32,
  type Input,
  type Interval,
  type Node,
  type Scalar,
} from './graph.js';
import { reachable } from './program.js';

export const UNBOUNDED: Interval = [-Infinity, Infinity];

/** Tells the analysis how the bounds of `value` follow from those of other values. */
export function bounded(value: F32, rule: Interval | BoundsRule): F32 {
  const bounds = 'of' in rule ? rule : { of: [], apply: () => rule };
  // Folding can leave the value as one of its own operands, about which the rule says nothing new.
  if (!isConstant(value) && !bounds.of.includes(value)) value.bounds ??= bounds;
  return value;
}

export function boundedIf(isKnown: Bool, [low, high]: Bounds): Bounds {
  return [select(isKnown, low, -Infinity), select(isKnown, high, Infinity)];
}

/** The least interval that holds these values. A NaN among them leaves it unbounded. */
export function hull(...values: number[]): Interval;
export function hull(...values: F32[]): Bounds;
export function hull(...values: F32[]): Bounds {
  if (values.every(isConstant))
    return values.some(Number.isNaN) ? UNBOUNDED : [Math.min(...values), Math.max(...values)];
  const ends = [...new Set(values)];
  if (ends.length === 1) return [ends[0], ends[0]];
  const areNumbers = ends.map((x) => equal(x, x)).reduce((a, b) => and(a, b));
  return boundedIf(areNumbers, [ends.reduce((a, b) => min(a, b)), ends.reduce((a, b) => max(a, b))]);
}

/** Zero times an unbounded value is zero, not NaN. */
export function scaledEnd(a: F32, b: F32): F32 {
  if (isConstant(a) && isConstant(b)) return a * b || 0;
  const product = mul(a, b);
  return select(equal(product, product), product, 0);
}

const product = ([a, b]: Bounds, [c, d]: Bounds): Bounds =>
  hull(scaledEnd(a, c), scaledEnd(a, d), scaledEnd(b, c), scaledEnd(b, d));

const magnitude = ([a, b]: Bounds): Bounds =>
  a === b ? [abs(a), abs(a)] : [max(max(0, a), neg(b)), max(neg(a), b)];

/** The bounds of an operation, from those of its operands. */
export function operationBounds({ op, operands }: Node, [x, y, z]: Bounds[]): Bounds {
  switch (op) {
    case 'add':
      return hull(add(x[0], y[0]), add(x[1], y[1]));
    case 'sub':
      return hull(sub(x[0], y[1]), sub(x[1], y[0]));
    case 'mul':
      return operands[0] === operands[1] ? product(magnitude(x), magnitude(x)) : product(x, y);
    case 'div':
    case 'quotient':
      return boundedIf(or(less(0, y[0]), less(y[1], 0)), product(x, [div(1, y[1]), div(1, y[0])]));
    case 'min':
    case 'max':
      return [build(op, [x[0], y[0]]) as F32, build(op, [x[1], y[1]]) as F32];
    case 'neg':
      return [neg(x[1]), neg(x[0])];
    case 'abs':
      return magnitude(x);
    case 'sqrt':
      return hull(...x.map((end) => sqrt(max(end, 0))));
    case 'floor':
    case 'round':
      return hull(...x.map((end) => build(op, [end]) as F32));
    case 'select':
      return hull(...y, ...z);
    default:
      return UNBOUNDED;
  }
}

/** The bounds of `value`, from those of its inputs. */
export function boundsOf(value: F32, inputBounds: (input: Input) => Interval): Interval;
export function boundsOf(value: F32, inputBounds: (input: Input) => Bounds): Bounds;
export function boundsOf(value: F32, inputBounds: (input: Input) => Bounds): Bounds {
  const known = new Map<Node, Bounds>();
  const of = (operand: Scalar): Bounds =>
    isConstant(operand) ? hull(operand) : (known.get(operand) ?? UNBOUNDED);
  for (const node of reachable([value])) {
    const { bounds, input } = node;
    if (input && !bounds) known.set(node, inputBounds(input));
    else known.set(node, bounds?.apply(...bounds.of.map(of)) ?? operationBounds(node, node.operands.map(of)));
  }
  return of(value);
}
