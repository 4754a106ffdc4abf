import { isConstant, type Instruction, type Operand } from '../../plan/program.js';

// A rough model of a processor. Its figures were fitted on x64, and halving or doubling one changes little.

/** Operations in flight, operations started in a cycle, and cycles from one to the next that needs it. */
const [WINDOW, WIDTH, LATENCY] = [64, 4, 3];
const REGISTERS = 14;
/** In operations: a store or a spill, and the upkeep of a loop. */
const [STORE, UPKEEP] = [1.5, 6];
const LONGEST_SLICE = 48;

/** A program as numbers: the nodes from 0, then all else that they use. */
interface Uses {
  readonly operands: readonly number[][];
  /** For each node, the earlier ones that it is the last to need. */
  readonly lastNeeds: readonly number[][];
  readonly isInvariant: readonly boolean[];
}

/**
 * Cuts a program into slices, each of which gets a loop of its own over a page. One long loop waits on its own
 * chain of results, since a processor overlaps only the iterations that fit its window, and it spills, since V8
 * orders arithmetic breadth first. Short ones do neither, and are twice as fast for all their stores and loads.
 *
 * `nodes` are each after its operands, and leave out what any slice can read for itself.
 */
export function sliceProgram(nodes: readonly Instruction[], results: readonly Operand[]): Instruction[][] {
  const starts = cheapestStarts(usesOf(nodes, results));
  const slices: Instruction[][] = [];
  for (let end = nodes.length; end > 0; end = starts[end]) slices.push(nodes.slice(starts[end], end));
  return slices.length ? slices.reverse() : [[]];
}

// This runs once, before an engine has optimised it, so the loops are plain and make few calls.
function usesOf(nodes: readonly Instruction[], results: readonly Operand[]): Uses {
  const keys = new Map<Operand, number>();
  const isInvariant: boolean[] = [];
  for (let i = 0; i < nodes.length; i++) keys.set(nodes[i], isInvariant.push(false) - 1);
  const keyOf = (value: Operand): number => {
    let key = keys.get(value);
    if (key === undefined)
      keys.set(value, (key = isInvariant.push(isConstant(value) || value.isUniform) - 1));
    return key;
  };
  const operands: number[][] = [];
  const lastNeeds: number[][] = [];
  const isNeeded = new Uint8Array(nodes.length);
  for (const result of results) isNeeded[keyOf(result)] = 1;
  for (let i = nodes.length - 1; i >= 0; i--) {
    const node = nodes[i];
    // The distance of a shift is part of the instruction.
    const used =
      node.op === 'shl' || node.op === 'shr' ? [keyOf(node.operands[0])] : node.operands.map(keyOf);
    const last: number[] = [];
    for (let n = 0; n < used.length; n++) {
      if (used[n] >= i || isNeeded[used[n]]) continue;
      isNeeded[used[n]] = 1;
      last.push(used[n]);
    }
    operands.push(used);
    lastNeeds.push(last);
  }
  return { operands: operands.reverse(), lastNeeds: lastNeeds.reverse(), isInvariant };
}

/** For each length of the program's beginning, where its last slice starts. */
function cheapestStarts({ operands, lastNeeds, isInvariant }: Uses): Int32Array {
  const count = operands.length;
  const costs = new Float64Array(count + 1).fill(Infinity, 1);
  const starts = new Int32Array(count + 1);
  const depths = new Int32Array(count);
  const loadedBy = new Int32Array(isInvariant.length).fill(-1);
  // A cut is tried only where the number of values in hand is about to rise, and now and then in case it never does.
  const cuts = new Uint8Array(count + 1);
  for (let i = 0; i <= count; i++)
    if (i === count || i % 16 === 0 || (!lastNeeds[i].length && lastNeeds[i - 1].length)) cuts[i] = 1;
  for (let start = 0; start < count; start++) {
    if (!cuts[start]) continue;
    const end = Math.min(count, start + LONGEST_SLICE);
    let loads = 0;
    let invariants = 0;
    let stores = 0;
    let depth = 0;
    for (let i = start; i < end; i++) {
      const used = operands[i];
      let below = 0;
      for (let n = used.length - 1; n >= 0; n--) {
        const key = used[n];
        if (key >= start && key < count) {
          if (depths[key] > below) below = depths[key];
        } else if (loadedBy[key] !== start) {
          loadedBy[key] = start;
          if (isInvariant[key]) invariants++;
          else loads++;
        }
      }
      depths[i] = below + 1;
      if (below >= depth) depth = below + 1;
      stores++;
      const last = lastNeeds[i];
      for (let n = last.length - 1; n >= 0; n--) if (last[n] >= start) stores--;
      if (!cuts[i + 1]) continue;
      const cost =
        costs[start] + cyclesOf(i + 1 - start, depth, loads, invariants, i + 1 < count ? stores : 0);
      if (cost < costs[i + 1]) {
        costs[i + 1] = cost;
        starts[i + 1] = start;
      }
    }
  }
  return starts;
}

/** For one group of four. */
function cyclesOf(size: number, depth: number, loads: number, invariants: number, stores: number): number {
  const held = Math.max(loads, (1.5 * size) / depth);
  const spills = Math.max(0, invariants + held - REGISTERS) + 2 * Math.max(0, held - REGISTERS + 3);
  const work = size + loads + STORE * (stores + spills);
  return UPKEEP / WIDTH + Math.max(work / WIDTH, LATENCY * depth * Math.min(1, work / WINDOW));
}
