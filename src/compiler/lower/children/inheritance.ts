import { bounded } from '../../ir/bounds.js';
import {
  isConstant,
  Stage,
  type F32,
  type Graph,
  type Input,
  type Node,
  type Scalar,
} from '../../ir/graph.js';
import type { Vector } from '../../ir/library/vector.js';
import { partsOf, wide } from '../../ir/library/wide.js';
import { reachable, rewrite, rootsOf, type Program } from '../../ir/program.js';
import { anyBoundsOf } from '../spawn/lifetime.js';
import { mapOutputs, type Outputs } from '../../record.js';
import type { Params } from '../../../plan/params.js';

/** Builds a parent's program again in a child's graph, where its record is the `parent` source. Maps each value to its copy. */
export function inlineParent(graph: Graph, fromParent: Program): (value: Scalar) => Scalar {
  const inputs = new Map<Node, Node>();
  for (const node of fromParent.nodes) {
    if (!node.input) continue;
    const source = node.input.source === 'record' ? 'parent' : node.input.source;
    inputs.set(node, graph.input(node.type, source, node.input.offset, node.stage && Stage.birth));
  }
  return rewrite(rootsOf(fromParent.outputs), inputs);
}

/**
 * The values that a child inherits from its parent. Each is a placeholder in the child's graph at first, since the
 * parent's record can be laid out only once it is known which of them the child uses.
 */
export class Inheritance {
  private readonly placeholders = new Map<Node, Node>();

  constructor(
    private readonly graph: Graph,
    private readonly params: Params,
  ) {}

  take<S extends Scalar>(value: S): S {
    if (isConstant(value)) return value;
    let placeholder = this.placeholders.get(value);
    if (!placeholder) {
      placeholder = this.graph.input(value.type, 'parent', -1 - this.placeholders.size, Stage.birth);
      this.placeholders.set(value, placeholder);
      bounded(placeholder as F32, { of: [], apply: () => anyBoundsOf(value as F32, this.params) });
      const parts = partsOf(value as F32);
      if (parts) wide(placeholder as F32, this.take(parts.head), this.take(parts.tail));
    }
    return placeholder as S;
  }

  /** The parent's value that a placeholder stands for. */
  sourceOf({ input }: Node): Node {
    return [...this.placeholders.keys()][-1 - (input as Input).offset];
  }

  takeAll(vector: Vector): Vector {
    return vector.map((value) => this.take(value));
  }

  /** What the parent has to compute for these values of the child, named by the placeholders' word offsets. */
  neededFor(roots: readonly Scalar[]): Outputs {
    const used = new Set(reachable(roots));
    const needed = [...this.placeholders].filter(([, placeholder]) => used.has(placeholder));
    return Object.fromEntries(
      needed.map(([value, { input }]) => [(input as Input).offset, { type: value.type, value }]),
    );
  }

  /** Inlines the parent's program into the child's `outputs`, which then read the parent's record. */
  resolve(outputs: Outputs, fromParent: Program): Outputs {
    const imported = inlineParent(this.graph, fromParent);
    const replacements = [...this.placeholders.values()].flatMap((placeholder): [Node, Scalar][] => {
      const output = fromParent.outputs[(placeholder.input as Input).offset];
      return output ? [[placeholder, imported(output.value)]] : [];
    });
    return mapOutputs(outputs, rewrite(rootsOf(outputs), new Map(replacements)));
  }
}
