import { assignRegisters } from '../registers.js';
import { bitsOfConstant } from '../constants.js';
import type { KernelPlan } from '../kernel.js';
import { ConstantLocals } from './constant-locals.js';
import { get, set, v128, type Code } from './encoding.js';
import { LANE } from './locals.js';
import { printOperation, type ValueOf } from './operations.js';
import { sliceProgram } from './slices.js';
import type { Tables } from './tables.js';
import { type Input, type Instruction, type Operand, reachable } from '../../plan/program.js';

/** The most nodes to hoist, or to leave uncut. Each may keep a local, and engines allow a function 50,000. */
export const MOST_AT_ONCE = 20_000;

export interface PrintedProgram {
  /** To run once for each call. */
  readonly constants: Code;
  /** What is the same for all particles of an instance, to run once for each job. */
  readonly hoisted: Code;
  /** Each runs over a whole page before the next. The last ends with the loop's own `finish`. */
  readonly slices: readonly Code[];
  /** What follows them for each page. */
  readonly afterSlices?: Code;
  /** How many locals it takes. */
  readonly vectors: number;
}

/** How a loop gives its program the inputs, and takes the results. */
export interface Access {
  read(input: Input, valueOf: ValueOf): Code;
  finish(valueOf: ValueOf): Code;
  /** How many lanes hold particles, or more than four. */
  readonly lanesLeft: Code;
  /** Hoisted values that `read` uses. */
  readonly addresses?: readonly Operand[];
}

/** A slice, with the values that it loads from a column or takes over from an earlier slice. */
interface Slice {
  readonly loads: readonly Instruction[];
  readonly nodes: readonly Instruction[];
}

/** Prints a kernel's nodes as assignments to the vector locals from `firstLocal` on. */
export function printProgram(
  plan: KernelPlan,
  tables: Tables,
  firstLocal: number,
  access: Access,
): PrintedProgram {
  const hoisted = hoistedOf(plan, access.addresses ?? []);
  const hoistedSet = new Set(hoisted);
  const isHoisted: (node: Instruction) => boolean = hoistedSet.has.bind(hoistedSet);
  const isColumn = (node: Instruction): boolean => plan.kind !== 'birth' && node.op === 'input';
  const results = [...plan.stores.map(({ value }) => value), plan.alive, plan.broken];
  const looped = plan.nodes.filter((node) => !isHoisted(node) && !isColumn(node));
  const ids = (plan.nodes.at(-1)?.id ?? 0) + 1;
  const { slices, lastLoads, carried } = connect(
    plan.isRare && looped.length <= MOST_AT_ONCE ? [looped] : sliceProgram(looped, results),
    results,
    isHoisted,
    ids,
  );

  // Both by id. A node's local holds good for the slice that is being printed.
  const locals = new Int32Array(ids);
  const stashes = new Int32Array(ids);
  const outer = assignRegisters(hoisted, [...carried, ...(access.addresses ?? [])]);
  outer.registers.forEach((register, { id }) => (locals[id] = firstLocal + register));
  // A lone slice may be long, so it reuses its locals. One of several is short, and takes a local a line.
  const lone = slices.length === 1 ? assignRegisters([...slices[0].loads, ...looped], results) : undefined;
  const firstInner = firstLocal + outer.count;
  const firstConstant =
    firstInner + (lone?.count ?? Math.max(...slices.map(({ loads, nodes }) => loads.length + nodes.length)));

  const constants = new ConstantLocals(tables, firstConstant);
  const valueOf: ValueOf = (value, type) =>
    typeof value === 'number' ? constants.read(bitsOfConstant(type, value)) : get(locals[value.id]);
  const print = (node: Instruction): Code =>
    node.input ? access.read(node.input, valueOf) : printOperation(node, valueOf, tables, access.lanesLeft);

  // A slice loads a group before it stores one, so a stash may be filled again by the last slice to read it.
  const freeStashes: number[] = [];
  let stashCount = 0;
  const bodies = slices.map(({ loads, nodes }, slice) => {
    const code: Code[] = [];
    const assign = (node: Instruction, value: Code): void => {
      locals[node.id] = firstInner + (lone?.registers.get(node) ?? code.length);
      code.push(set(locals[node.id], value));
    };
    for (let i = 0; i < loads.length; i++) {
      const node = loads[i];
      assign(node, isColumn(node) ? print(node) : v128.load(get(LANE), tables.stash(stashes[node.id])));
      if (!isColumn(node) && lastLoads[node.id] === slice) freeStashes.push(stashes[node.id]);
    }
    for (let i = 0; i < nodes.length; i++) assign(nodes[i], print(nodes[i]));
    for (let i = 0; i < nodes.length; i++) {
      const { id } = nodes[i];
      if (lastLoads[id] <= slice) continue;
      stashes[id] = freeStashes.pop() ?? stashCount++;
      code.push(v128.store(get(LANE), tables.stash(stashes[id]), get(locals[id])));
    }
    return slice === slices.length - 1 ? [code, access.finish(valueOf)] : code;
  });
  // Printing finds the constants, so they are counted last.
  const perJob = hoisted.map((node) => set(locals[node.id], print(node)));
  const vectors = firstConstant + constants.loads.length - firstLocal;
  return { constants: constants.loads, hoisted: perJob, slices: bodies, vectors };
}

function hoistedOf({ kind, nodes }: KernelPlan, addresses: readonly Operand[]): Instruction[] {
  // The lanes of a birth may belong to four instances, and gathering them costs too much to do twice.
  if (kind === 'birth') return [];
  const invariants = nodes.filter(({ isUniform }) => isUniform);
  return invariants.length > MOST_AT_ONCE ? reachable(addresses) : invariants;
}

/** Finds what each slice has to load, by id the last slice to load each value, and the hoisted values in use. */
function connect(
  parts: readonly Instruction[][],
  results: readonly Operand[],
  isHoisted: (node: Instruction) => boolean,
  ids: number,
): { slices: Slice[]; lastLoads: Int32Array; carried: Instruction[] } {
  const lastLoads = new Int32Array(ids).fill(-1);
  const carried: Instruction[] = [];
  const slices = parts.map((nodes, slice) => {
    const loads: Instruction[] = [];
    const use = (value: Operand): void => {
      if (typeof value === 'number' || lastLoads[value.id] === slice) return;
      lastLoads[value.id] = slice;
      (isHoisted(value) ? carried : loads).push(value);
    };
    for (let i = 0; i < nodes.length; i++) {
      nodes[i].operands.forEach(use);
      lastLoads[nodes[i].id] = slice;
    }
    if (slice === parts.length - 1) results.forEach(use);
    return { loads, nodes };
  });
  return { slices, lastLoads, carried };
}
