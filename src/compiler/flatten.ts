// From the IR's graph to the plain data of a plan.
import { decodeProgram } from '../plan/decode-program.js';
import { Evaluator } from '../plan/evaluator.js';
import { OPERATION_NAMES, OPERATIONS, type Type } from '../plan/operations.js';
import { SOURCES, type FlatProgram } from '../plan/program.js';
import { isConstant, type F32, type Scalar } from './ir/graph.js';
import { createProgram, type Program } from './ir/program.js';

const OPCODES = new Map<string, number>(OPERATION_NAMES.map((name, opcode) => [name, opcode]));

/** The shortest decimal that rounds to the same f32. */
export function shortestSingle(value: number): number {
  const single = Math.fround(value);
  if (Number.isInteger(single) && Math.abs(single) <= 2 ** 24) return single;
  for (let digits = 6; digits < 9; digits++) {
    const short = Number(single.toPrecision(digits));
    if (Math.fround(short) === single) return short;
  }
  return Number(single.toPrecision(9));
}

/** Back ends round every constant to an f32. Only a program that the host runs in `double` precision keeps more. */
export function flatten({ nodes, outputs }: Program, precision: 'single' | 'double' = 'single'): FlatProgram {
  const singles = new Map<number, string>();
  const constant = (value: number, type: Type): string => {
    if (type !== 'f32' || precision === 'double') return String(value);
    if (!singles.has(value)) singles.set(value, String(shortestSingle(value)));
    return singles.get(value) as string;
  };

  const places = new Map<Scalar, number>();
  const code: (number | string)[] = [];
  for (let place = 0; place < nodes.length; place++) {
    const { op, type, input, operands } = nodes[place];
    places.set(nodes[place], place);
    if (input) code.push(~(2 * SOURCES.indexOf(input.source) + +(type === 'u32')), input.offset);
    if (op === 'input') continue;
    code.push(OPCODES.get(op) as number);
    for (let i = 0; i < operands.length; i++) {
      const operand = operands[i];
      code.push(
        isConstant(operand)
          ? constant(operand, OPERATIONS[op].operands[i])
          : place - (places.get(operand) as number),
      );
    }
  }
  const stored = Object.entries(outputs).map(([name, { type, value }]) => [
    name,
    isConstant(value) ? constant(value, type) : places.get(value),
  ]);
  return { code, outputs: Object.fromEntries(stored) };
}

/** A program for the host's `Evaluator`. */
export function flattenValue(value: F32, precision: 'single' | 'double' = 'double'): FlatProgram {
  return flatten(createProgram({ value: { type: 'f32', value } }), precision);
}

const ANY_INPUTS = Object.fromEntries(SOURCES.map((source) => [source, Infinity]));

/** Works a value out while compiling, as the player would. */
export function evaluatorOf(value: F32): Evaluator {
  const data = isConstant(value) ? [] : value.graph.data.values;
  return new Evaluator(decodeProgram(flattenValue(value), ANY_INPUTS, ['value']), data);
}

/** A copy that JSON holds exactly: with no key that is undefined, no -0, and each infinity as text. */
export function plain<Part>(part: Part): Part {
  if (typeof part === 'number') return (Number.isFinite(part) ? part + 0 : String(part)) as Part;
  if (typeof part !== 'object' || part === null || 'code' in part) return part;
  if (Array.isArray(part)) return part.map(plain) as Part;
  const entries = Object.entries(part).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries.map(([key, value]) => [key, plain(value)])) as Part;
}
