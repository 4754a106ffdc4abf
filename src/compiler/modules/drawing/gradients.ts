import { add, div, less, mul, neg, select, sub } from '../../ir/builder.js';
import { isConstant, Stage, type Bool, type F32, type Node, type Scalar } from '../../ir/graph.js';
import { reachable } from '../../ir/program.js';

/** The change of a value from one pixel to the next, in x and in y. */
export type Gradient = readonly [F32, F32];

const LEVEL: Gradient = [0, 0];

/** What only jumps, such as `floor`, has no slope. So a `uv` that repeats shows no seam. */
function slopeOf(node: Node, [da, db, dc]: F32[]): F32 {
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

/** Differentiates the pixel stage, so that a renderer needs no blocks of 2×2 pixels to choose a level of detail. */
export class Gradients {
  private readonly known = new Map<Scalar, Gradient>();

  set(varying: F32, gradient: Gradient): void {
    this.known.set(varying, gradient);
  }

  of(value: F32): Gradient {
    const { known } = this;
    const isSettled = (node: Node): boolean => known.has(node) || !(node.stage & Stage.pixel);
    for (const node of reachable([value], isSettled)) {
      if (isSettled(node)) continue;
      const slopes = (axis: number): F32[] =>
        node.operands.map((operand) => (known.get(operand) ?? LEVEL)[axis]);
      known.set(node, [slopeOf(node, slopes(0)), slopeOf(node, slopes(1))]);
    }
    return (!isConstant(value) && known.get(value)) || LEVEL;
  }
}
