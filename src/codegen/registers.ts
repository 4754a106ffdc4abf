import { isConstant, type Node, type Scalar } from '../compiler/ir/graph.js';

/**
 * Numbers the nodes so that a number is used again once its value is no longer needed. Values in `kept`
 * hold theirs to the end. A result never shares a number with one of its own operands.
 */
export function assignRegisters(
  nodes: readonly Node[],
  kept: readonly Scalar[],
): { registers: Map<Node, number>; count: number } {
  // Indexed by id. Plain loops, since this runs once and so is never optimised.
  const lastUser: (Node | undefined)[] = Array(nodes[0]?.graph.size ?? 0);
  for (let n = 0; n < nodes.length; n++) {
    const { operands } = nodes[n];
    for (let i = 0; i < operands.length; i++)
      if (!isConstant(operands[i])) lastUser[(operands[i] as Node).id] = nodes[n];
  }
  for (const value of kept) if (!isConstant(value)) lastUser[value.id] = undefined;

  const registers = new Map<Node, number>();
  const free: number[] = [];
  let count = 0;
  for (let n = 0; n < nodes.length; n++) {
    const node = nodes[n];
    registers.set(node, free.pop() ?? count++);
    for (let i = 0; i < node.operands.length; i++) {
      const operand = node.operands[i];
      if (isConstant(operand) || lastUser[operand.id] !== node) continue;
      lastUser[operand.id] = undefined;
      free.push(registers.get(operand) as number);
    }
  }
  return { registers, count };
}
