// After a guarded section, a step picks between its results and those of free flight. Where no lane of a group needs
// the section, every such choice is known, and much of what follows from them. No result changes.
import { OPERATIONS } from '../../plan/operations.js';
import { isConstant, type Instruction, type Operand } from '../../plan/program.js';
import type { Section } from './guards.js';

/** A second ending has to spare this many nodes to pay for its list of groups. */
const FEWEST_SPARED = 16;
/** For these, double precision and one rounding give just what the machine does. */
const FOLDABLE = new Set(['add', 'sub', 'mul', 'div', 'min', 'max', 'neg', 'less', 'atMost', 'not']);

/** The end of a program, for the lanes in which a guard does not hold. */
export interface Shortcut {
  /** It follows this section, which has that guard. */
  readonly section: number;
  readonly guard: Instruction;
  /** Their ids count from the one that was given. */
  readonly nodes: readonly Instruction[];
  /** What stands for a value of the full program. */
  readonly standIn: (value: Operand) => Operand;
}

function fold({ op, type }: Instruction, operands: readonly Operand[]): Operand | undefined {
  const [a, b, c] = operands;
  if (op === 'select' || op === 'iselect') return isConstant(a) ? (a ? b : c) : undefined;
  if (op === 'and') return a === 0 || b === 0 ? 0 : a === 1 ? b : b === 1 ? a : undefined;
  if (op === 'or') return a === 1 || b === 1 ? 1 : a === 0 ? b : b === 0 ? a : undefined;
  if (op === 'input' || !FOLDABLE.has(op) || !operands.every(isConstant)) return undefined;
  const [x, y = 0] = operands.map(Math.fround);
  const value = OPERATIONS[op].apply(x, y, 0);
  if (Number.isNaN(value)) return undefined;
  return type === 'f32' ? Math.fround(value) : value;
}

/** The earliest that pays. */
export function findShortcut(
  sections: readonly Section[],
  results: readonly Operand[],
  firstId: number,
): Shortcut | undefined {
  const guarded = new Set(sections.flatMap(({ guard, nodes }) => (guard ? nodes : [])));
  for (const [section, { guard }] of sections.entries()) {
    // A guard that has a guard is not worked out for every group.
    if (!guard || guarded.has(guard)) continue;
    const ending = sections.slice(section + 1).flatMap(({ nodes }) => nodes);
    const { nodes, originals, standIn } = assumeFalse(guard, ending, results, firstId);
    const spared = ending.filter((node) => !guarded.has(node)).length - nodes.length;
    if (spared >= FEWEST_SPARED && !originals.some((node) => guarded.has(node)))
      return { section, guard, nodes, standIn };
  }
  return undefined;
}

/** Copies of those nodes of `ending` that are still needed. */
function assumeFalse(
  guard: Instruction,
  ending: readonly Instruction[],
  results: readonly Operand[],
  firstId: number,
): Pick<Shortcut, 'nodes' | 'standIn'> & { originals: Instruction[] } {
  const replaced = new Map<Operand, Operand>([[guard, 0]]);
  const standIn = (value: Operand): Operand => replaced.get(value) ?? value;
  const copies: Instruction[] = [];
  const originals: Instruction[] = [];
  for (const node of ending) {
    const operands = node.operands.map(standIn);
    const folded = fold(node, operands);
    if (folded === undefined) {
      copies.push({ ...node, id: firstId + copies.length, operands });
      originals.push(node);
    }
    replaced.set(node, folded ?? copies[copies.length - 1]);
  }
  const needed = new Set(results.map(standIn));
  for (let i = copies.length - 1; i >= 0; i--)
    if (needed.has(copies[i])) for (const operand of copies[i].operands) needed.add(operand);
  const isNeeded = (_: Instruction, i: number): boolean => needed.has(copies[i]);
  return { nodes: copies.filter(isNeeded), originals: originals.filter(isNeeded), standIn };
}
