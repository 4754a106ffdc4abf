import { isConstant, type Instruction, type Operand } from '../plan/program.js';

/**
 * Numbers the nodes so that a number is used again once its value is no longer needed. Values in `kept`
 * hold theirs to the end. A result never shares a number with one of its own operands.
 */
export function assignRegisters(
  nodes: readonly Instruction[],
  kept: readonly Operand[],
): { registers: Map<Instruction, number>; count: number } {
  // Indexed by id. Plain loops, since this runs once and so is never optimised.
  const lastUser: (Instruction | undefined)[] = Array((nodes.at(-1)?.id ?? 0) + 1);
  for (let n = 0; n < nodes.length; n++) {
    const { operands } = nodes[n];
    for (let i = 0; i < operands.length; i++)
      if (!isConstant(operands[i])) lastUser[(operands[i] as Instruction).id] = nodes[n];
  }
  for (const value of kept) if (!isConstant(value)) lastUser[value.id] = undefined;

  const registers = new Map<Instruction, number>();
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
