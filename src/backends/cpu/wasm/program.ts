import { isConstant, Stage, type Input, type Node, type Scalar } from '../../../ir/graph.js';
import { assignRegisters } from '../../../ir/registers.js';
import { bitsOfConstant } from '../constants.js';
import type { KernelPlan } from '../kernel.js';
import { get, set, v128, type Code } from './encoding.js';
import { LANE } from './locals.js';
import { printOperation, type ValueOf } from './operations.js';
import { sliceProgram } from './slices.js';
import type { Tables } from './tables.js';

export interface PrintedProgram {
  readonly constants: Code;
  /** What is the same for all particles of an instance, to run once for each job. */
  readonly hoisted: Code;
  /** Each runs over a whole page before the next. The last ends with the loop's own `finish`. */
  readonly slices: readonly Code[];
  readonly vectors: number;
}

/** How a loop gives its program the inputs, and takes the results. */
export interface Access {
  read(input: Input, valueOf: ValueOf): Code;
  finish(valueOf: ValueOf): Code;
  /** How many lanes hold particles, or more than four. */
  readonly lanesLeft: Code;
  /** Hoisted values that `read` uses. */
  readonly addresses?: readonly Scalar[];
}

/** Prints a kernel's nodes as assignments to the vector locals from `firstLocal` on. */
export function printProgram(
  plan: KernelPlan,
  tables: Tables,
  firstLocal: number,
  access: Access,
): PrintedProgram {
  // The lanes of a birth may belong to four instances, and gathering them costs too much to do twice.
  const isHoisted = (node: Node): boolean => plan.kind !== 'birth' && node.stage === Stage.instance;
  const isColumn = (node: Node): boolean => plan.kind !== 'birth' && node.op === 'input';
  const results = [...plan.stores.map(({ value }) => value), plan.alive, plan.broken];
  const hoisted = plan.nodes.filter(isHoisted);
  const looped = plan.nodes.filter((node) => !isHoisted(node) && !isColumn(node));
  const slices = sliceProgram(looped, results);
  const usesOf = slices.map((nodes, i) => {
    const own = new Set<Scalar>(nodes);
    const used = [...nodes.flatMap(({ operands }) => operands), ...(i === slices.length - 1 ? results : [])];
    return [...new Set(used)].filter((value): value is Node => !isConstant(value) && !own.has(value));
  });

  const outer = assignRegisters(hoisted, [...usesOf.flat(), ...(access.addresses ?? [])]);
  const loadsOf = usesOf.map((used) => used.filter((node) => !isHoisted(node)));
  const crossing = new Set(loadsOf.flat().filter((node) => !isColumn(node)));
  const inner = slices.map((nodes, i) =>
    assignRegisters([...loadsOf[i], ...nodes], [...results, ...nodes.filter((node) => crossing.has(node))]),
  );
  const firstConstant = firstLocal + outer.count + Math.max(...inner.map(({ count }) => count));

  // V8 keeps a load where it is written and moves arithmetic to its use, so a constant that is loaded in the loop
  // is spilled in every iteration. It builds a `v128.const` anew each time, in four instructions.
  const constants = new Map<number, number>();
  const valuesIn =
    (registers: ReadonlyMap<Node, number>): ValueOf =>
    (value, type) => {
      if (!isConstant(value)) return get(localIn(registers, value));
      const bits = bitsOfConstant(type, value);
      if (!constants.has(bits)) constants.set(bits, firstConstant + constants.size);
      return get(constants.get(bits) as number);
    };
  const localIn = (registers: ReadonlyMap<Node, number>, node: Node): number =>
    firstLocal + (outer.registers.get(node) ?? outer.count + (registers.get(node) as number));
  const print = (nodes: readonly Node[], registers: ReadonlyMap<Node, number>): Code => {
    const valueOf = valuesIn(registers);
    return nodes.map((node) =>
      set(
        localIn(registers, node),
        node.input
          ? access.read(node.input, valueOf)
          : printOperation(node, valueOf, tables, access.lanesLeft),
      ),
    );
  };

  const lastSlices = new Map(loadsOf.flatMap((loads, i) => loads.map((node) => [node, i] as const)));
  const stashes = new Map<Node, number>();
  const free: number[] = [];
  let stashCount = 0;
  const bodies = slices.map((nodes, i) => {
    const { registers } = inner[i];
    const loads = loadsOf[i].map((node) => {
      const stash = stashes.get(node);
      if (stash === undefined) return print([node], registers);
      if (lastSlices.get(node) === i) free.push(stash);
      return set(localIn(registers, node), v128.load(get(LANE), tables.stash(stash)));
    });
    const stores = nodes
      .filter((node) => crossing.has(node))
      .map((node) => {
        stashes.set(node, free.pop() ?? stashCount++);
        return v128.store(
          get(LANE),
          tables.stash(stashes.get(node) as number),
          get(localIn(registers, node)),
        );
      });
    return [
      loads,
      print(nodes, registers),
      i === slices.length - 1 ? access.finish(valuesIn(registers)) : stores,
    ];
  });
  const before = print(hoisted, outer.registers);
  return {
    constants: [...constants].map(([bits, local]) => set(local, tables.constant(bits))),
    hoisted: before,
    slices: bodies,
    vectors: firstConstant + constants.size - firstLocal,
  };
}
