import { add, div, less, mul, neg, select, sub } from './builder.js';
import type { Bool, F32, Node } from './graph.js';

/** The chain rule: a node's slope, from those of its operands. What only jumps, such as `floor`, has none. */
export function chainRule(node: Node, [da, db, dc]: readonly F32[]): F32 {
  const [a, b] = node.operands as F32[];
  switch (node.op) {
    case 'add':
      return add(da, db);
    case 'sub':
      return sub(da, db);
    case 'neg':
      return neg(da);
    case 'mul':
      return add(mul(da, b), mul(a, db));
    case 'div':
    case 'quotient':
      return da === 0 && db === 0 ? 0 : div(sub(da, mul(node as F32, db)), b);
    case 'min':
      return select(less(b, a), db, da);
    case 'max':
      return select(less(a, b), db, da);
    case 'abs':
      return select(less(a, 0), neg(da), da);
    case 'sqrt':
      return select(less(0, a), div(mul(da, 0.5), node as F32), 0);
    case 'select':
      return select(node.operands[0] as Bool, db, dc);
    default:
      return 0;
  }
}
