import { add, div, less, max, mul, neg, select, sub } from './builder.js';
import { isConstant, type Bool, type F32, type Node, type Scalar } from './graph.js';
import { reachable } from './program.js';

/** The nodes of `roots` that follow from any of `variables`, each after its operands. */
export function dependents(roots: readonly Scalar[], variables: readonly Scalar[]): Set<Node> {
  const found = new Set<Node>();
  for (const node of reachable(roots)) {
    if (variables.includes(node) || node.operands.some((operand) => found.has(operand as Node)))
      found.add(node);
  }
  return found;
}

/** The float whose mantissa `node` is, where `log` takes one apart. Other work on bits is level between its steps. */
function wholeOfMantissa(node: Node): F32 | undefined {
  const inner = ['ior', 'iand', 'toBits'].reduce<Scalar | undefined>(
    (at, op) => (at === undefined || isConstant(at) || at.op !== op ? undefined : at.operands[0]),
    node.operands[0],
  );
  return inner as F32 | undefined;
}

function slopeOf(node: Node<'f32'>, of: (value: Scalar) => F32): F32 {
  const [a, b, c] = node.operands as F32[];
  switch (node.op) {
    case 'add':
      return add(of(a), of(b));
    case 'sub':
      return sub(of(a), of(b));
    case 'neg':
      return neg(of(a));
    case 'mul':
      return add(mul(of(a), b), mul(a, of(b)));
    case 'div': {
      const top = sub(of(a), mul(node, of(b)));
      return top === 0 ? 0 : div(top, b);
    }
    case 'min':
      return select(less(b, a), of(b), of(a));
    case 'max':
      return select(less(a, b), of(b), of(a));
    case 'abs':
      return select(less(a, 0), neg(of(a)), of(a));
    case 'sqrt':
      return mul(of(a), div(0.5, max(node, 1e-15)));
    case 'select':
      return select(a as unknown as Bool, of(b), of(c));
    case 'fromBits': {
      const whole = wholeOfMantissa(node);
      return whole === undefined ? 0 : mul(of(whole), div(node, max(whole, 1e-15)));
    }
    default:
      return 0;
  }
}

/** The derivative of each of `values` by the input `variable`. Jumps count for nothing. */
export function derivatives(values: readonly F32[], variable: F32): F32[] {
  const slopes = new Map<Scalar, F32>([[variable, 1]]);
  const of = (value: Scalar): F32 => slopes.get(value) ?? 0;
  for (const node of dependents(values, [variable])) {
    if (node !== variable && node.type === 'f32') slopes.set(node, slopeOf(node as Node<'f32'>, of));
  }
  return values.map(of);
}
