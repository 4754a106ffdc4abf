import { isConstant, Stage, type Input, type Node, type Scalar } from '../../../ir/graph.js';
import { OPERATIONS, type OperationName, type Type } from '../../../ir/operations.js';
import { assignRegisters } from '../../../ir/registers.js';
import type { KernelPlan } from '../kernel.js';
import { GROUP_BYTES, TRACE } from '../memory-layout.js';
import { callHost, get, i32, set, simd, v128, type Code } from './encoding.js';
import type { Tables } from './tables.js';

/** A lane is untyped in WASM, so a cast needs no instruction. */
const OPCODES: Record<OperationName, number | undefined> = {
  add: 0xe4,
  sub: 0xe5,
  mul: 0xe6,
  div: 0xe7,
  min: 0xea,
  max: 0xeb,
  neg: 0xe1,
  abs: 0xe0,
  sqrt: 0xe3,
  floor: 0x68,
  round: 0x6a,
  less: 0x43,
  atMost: 0x45,
  equal: 0x41,
  finite: 0x43,
  and: 0x4e,
  or: 0x50,
  not: 0x4d,
  select: 0x52,
  iadd: 0xae,
  isub: 0xb1,
  imul: 0xb5,
  iand: 0x4e,
  ior: 0x50,
  ixor: 0x51,
  shl: 0xab,
  shr: 0xad,
  iselect: 0x52,
  toFloat: 0xfa,
  traceMap: undefined,
  lookup: undefined,
  toBits: undefined,
  fromBits: undefined,
};

export interface PrintedProgram {
  /** What is the same for all particles of an instance, to run once before the loop. */
  readonly hoisted: Code;
  readonly body: Code;
  readonly vectors: number;
  valueOf(value: Scalar, type: Type): Code;
}

/** How a loop gives its program the inputs. */
export interface Access {
  read(input: Input, valueOf: PrintedProgram['valueOf']): Code;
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
  { read, lanesLeft, addresses = [] }: Access,
): PrintedProgram {
  // The lanes of a birth may belong to four instances.
  const isHoisted = (node: Node): boolean => plan.kind !== 'birth' && node.stage === Stage.instance;
  const hoisted = plan.nodes.filter(isHoisted);
  const looped = inputsAtFirstUse(plan.nodes.filter((node) => !isHoisted(node)));
  const kept = [...plan.stores.map(({ value }) => value), plan.alive, plan.broken];
  const carried = looped.flatMap(({ operands }) =>
    operands.filter((operand) => !isConstant(operand) && isHoisted(operand)),
  );
  const { registers, count } = assignRegisters([...hoisted, ...looped], [...kept, ...carried, ...addresses]);

  const localOf = (node: Node): number => firstLocal + (registers.get(node) as number);
  const valueOf = (value: Scalar, type: Type): Code =>
    isConstant(value) ? tables.constant(type, value) : get(localOf(value));
  const operandsOf = (op: OperationName, operands: readonly Scalar[]): Code => {
    const values = (): Code[] => operands.map((operand, i) => valueOf(operand, OPERATIONS[op].operands[i]));
    if (op === 'shl' || op === 'shr')
      return [valueOf(operands[0], 'u32'), i32.constant(operands[1] as number)];
    if (op === 'lookup') return tables.gather(values()[0]);
    if (op === 'traceMap') {
      const stores = values().map((value, i) => v128.store(i32.constant(0), TRACE + i * GROUP_BYTES, value));
      return [stores, callHost(lanesLeft), v128.load(i32.constant(0), TRACE)];
    }
    if (op === 'finite') return [values(), simd(OPCODES.abs as number), tables.constant('f32', Infinity)];
    if (op !== 'select' && op !== 'iselect') return values();
    const [condition, ...choices] = values();
    return [choices, condition];
  };
  const print = (node: Node): Code => {
    if (node.op === 'input') return set(localOf(node), read(node.input as Input, valueOf));
    const opcode = OPCODES[node.op];
    return set(localOf(node), [operandsOf(node.op, node.operands), opcode === undefined ? [] : simd(opcode)]);
  };
  return { hoisted: hoisted.map(print), body: looped.map(print), vectors: count, valueOf };
}

/** An engine keeps loads where they are written, and an early one ties up one of sixteen registers. */
function inputsAtFirstUse(nodes: readonly Node[]): Node[] {
  const waiting = new Set<Scalar>(nodes.filter(({ input }) => input));
  const ordered: Scalar[] = [];
  for (const node of nodes) {
    if (!node.input) ordered.push(...node.operands.filter((operand) => waiting.delete(operand)), node);
  }
  return [...ordered, ...waiting] as Node[];
}
