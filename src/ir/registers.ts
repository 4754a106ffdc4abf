import { isConstant, type Node, type Scalar } from './graph.js';

/**
 * Numbers the nodes so that a number is used again once its value is no longer needed. Values in `kept`
 * hold theirs to the end. A result never shares a number with one of its own operands.
 */
export function assignRegisters(
  nodes: readonly Node[],
  kept: readonly Scalar[],
): { registers: Map<Node, number>; count: number } {
  const lastUser = new Map<Scalar, Node>();
  for (const node of nodes) for (const operand of node.operands) lastUser.set(operand, node);
  for (const value of kept) lastUser.delete(value);

  const registers = new Map<Node, number>();
  const free: number[] = [];
  let count = 0;
  for (const node of nodes) {
    registers.set(node, free.pop() ?? count++);
    for (const operand of node.operands) {
      if (isConstant(operand) || lastUser.get(operand) !== node) continue;
      lastUser.delete(operand);
      free.push(registers.get(operand) as number);
    }
  }
  return { registers, count };
}
