import {
  isConstant,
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

export function hull(...values: number[]): Interval {
  return values.some(Number.isNaN) ? UNBOUNDED : [Math.min(...values), Math.max(...values)];
}

// Zero times an unbounded value is zero, not NaN.
const product = ([a, b]: Interval, [c, d]: Interval): Interval =>
  hull(a * c || 0, a * d || 0, b * c || 0, b * d || 0);
const magnitude = ([a, b]: Interval): Interval => [Math.max(0, a, -b), Math.max(-a, b)];

function operationBounds(node: Node, [x, y, z]: Interval[]): Interval {
  switch (node.op) {
    case 'add':
      return hull(x[0] + y[0], x[1] + y[1]);
    case 'sub':
      return hull(x[0] - y[1], x[1] - y[0]);
    case 'mul':
      return node.operands[0] === node.operands[1] ? product(magnitude(x), magnitude(x)) : product(x, y);
    case 'div':
      return y[0] > 0 || y[1] < 0 ? product(x, [1 / y[1], 1 / y[0]]) : UNBOUNDED;
    case 'min':
    case 'max':
      return [Math[node.op](x[0], y[0]), Math[node.op](x[1], y[1])];
    case 'neg':
      return [-x[1], -x[0]];
    case 'abs':
      return magnitude(x);
    case 'sqrt':
    case 'floor':
    case 'round':
      return hull(...x.map((end) => Math[node.op as 'sqrt'](node.op === 'sqrt' ? Math.max(0, end) : end)));
    case 'select':
      return hull(...y, ...z);
    default:
      return UNBOUNDED;
  }
}

/** Interval arithmetic. Returns a function from the bounds of the inputs to those of `value`. */
export function boundsOf(value: F32): (inputBounds: (input: Input) => Interval) => Interval {
  const nodes = reachable([value]);
  return (inputBounds) => {
    const known = new Map<Node, Interval>();
    const of = (operand: Scalar): Interval =>
      isConstant(operand) ? hull(operand) : (known.get(operand) ?? UNBOUNDED);
    for (const node of nodes) {
      const { bounds, input } = node;
      if (input && !bounds) known.set(node, inputBounds(input));
      else
        known.set(node, bounds?.apply(...bounds.of.map(of)) ?? operationBounds(node, node.operands.map(of)));
    }
    return of(value);
  };
}
