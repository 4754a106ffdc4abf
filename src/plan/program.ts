import type { OperationName, Type } from './operations.js';

/** Where a program reads a word: see `layout.ts`. `ySign` is -1 in a world whose y runs down, else 1. */
export const SOURCES = [
  ...(['record', 'uniforms', 'span', 'parent', 'argument', 'ySign'] as const),
  // Those of drawing: see `draw.ts`.
  ...(['sprite', 'neighbour', 'corner', 'scene', 'texture', 'varying', 'flat', 'dx', 'dy'] as const),
  // See `bound-tables.ts`.
  'bound' as const,
];
export type Source = (typeof SOURCES)[number];

export interface Input {
  readonly source: Source;
  readonly offset: number;
}

/**
 * A program as a plan stores it. `code` is a run of instructions, each an opcode and its operands:
 *
 * - An opcode of 0 or more is a place in `OPERATIONS`. Each operand is how many instructions back its value was
 *   made, or as text, a constant.
 * - A negative one reads a word, whose offset follows. `~opcode` is twice a place in `SOURCES`, plus 1 for a u32.
 *
 * An output is the number of an instruction, or a constant.
 */
export interface FlatProgram {
  readonly code: readonly (number | string)[];
  readonly outputs: Readonly<Record<string, number | string>>;
}

/** One step of a decoded program, with its operands linked. */
export interface Instruction {
  /** Higher than the id of every operand. */
  readonly id: number;
  readonly op: OperationName | 'input';
  readonly type: Type;
  readonly operands: readonly Operand[];
  readonly input: Input | undefined;
  /** It is the same for all particles of an instance. */
  readonly isUniform: boolean;
  /** What a `march` repeats. */
  readonly step?: Program;
}

/** A constant is a plain number. */
export type Operand = Instruction | number;

export interface Output {
  readonly type: Type;
  readonly value: Operand;
}

/** A pure function from input words to named outputs. */
export interface Program {
  /** Each after its operands. */
  readonly instructions: readonly Instruction[];
  readonly outputs: Readonly<Record<string, Output>>;
}

export function isConstant(value: Operand): value is number {
  return typeof value === 'number';
}

export function inputOf(id: number, type: Type, source: Source, offset: number): Instruction {
  const isUniform = source === 'uniforms' || source === 'argument';
  return { id, op: 'input', type, operands: [], input: { source, offset }, isUniform };
}

/** The instructions that `roots`, all of one program, need, each after its operands. */
export function reachable(roots: readonly Operand[]): Instruction[] {
  const byId: Instruction[] = [];
  const waiting = roots.slice();
  for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
    if (typeof next === 'number' || byId[next.id]) continue;
    byId[next.id] = next;
    waiting.push(...next.operands);
  }
  return Object.values(byId);
}

/** `name0` to `name${length - 1}`: the outputs that make up a vector or a list. */
export function numbered(name: string, length: number): string[] {
  return Array.from({ length }, (_, i) => name + i);
}
