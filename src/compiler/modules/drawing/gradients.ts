import { chainRule } from '../../ir/chain-rule.js';
import { isConstant, Stage, type F32, type Node, type Scalar } from '../../ir/graph.js';
import { reachable } from '../../ir/program.js';

/** The change of a value from one pixel to the next, in x and in y. */
export type Gradient = readonly [F32, F32];

const LEVEL: Gradient = [0, 0];

/**
 * Differentiates the pixel stage, so that a renderer needs no blocks of 2×2 pixels to choose a level of detail. A jump
 * has no slope, so a `uv` that repeats shows no seam.
 */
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
      known.set(node, [chainRule(node, slopes(0)), chainRule(node, slopes(1))]);
    }
    return (!isConstant(value) && known.get(value)) || LEVEL;
  }
}
