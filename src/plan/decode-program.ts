import type { Binding } from './bound-tables.js';
import { check, whole } from './checks.js';
import { SCENE_COLOR } from './draw.js';
import { MAX_OPERATIONS } from './limits.js';
import { OPERATION_NAMES, OPERATIONS, type Type } from './operations.js';
import { OPTIONAL_OUTPUTS, OUTPUT_TYPES } from './outputs.js';
import {
  inputOf,
  isConstant,
  SOURCES,
  type FlatProgram,
  type Instruction,
  type Operand,
  type Output,
  type Program,
  type Source,
} from './program.js';

/** How many words of each source a program may read, and how many channels of textures it may `sample`, and of the scene's `copies`. */
export type InputSizes = Partial<Record<Source | 'sample' | 'copies', number>>;

/**
 * Links a flat program, and checks every operand's type and every word that it reads. It keeps the outputs in
 * `names`, whose types are those of `OUTPUT_TYPES` unless `types` lists them.
 */
export function decodeProgram(
  { code, outputs }: FlatProgram,
  sizes: InputSizes,
  names: readonly string[],
  ySign = 1,
  types?: readonly Type[],
  binding?: Binding,
): Program {
  const instructions: Instruction[] = [];
  /** What each stored instruction has become. `ySign` turns some into constants, and others into their operands. */
  const values: Operand[] = [];
  const valueOf = (stored: number | string, place: number, type: Type): Operand => {
    const value = typeof stored === 'string' ? +stored : values[place];
    if (typeof value !== 'number') check(value?.type === type);
    return value;
  };

  // Plain loops and no destructuring: this runs once, before an engine has optimised it.
  for (let at = 0; at < code.length;) {
    const opcode = whole(code[at++], -2 * SOURCES.length, OPERATION_NAMES.length - 1);
    const id = instructions.length;
    let value: Operand;
    if (opcode < 0) {
      const source = SOURCES[~opcode >> 1];
      const offset = code[at++];
      const type = ~opcode & 1 ? 'u32' : 'f32';
      value =
        source === 'ySign'
          ? ySign
          : source === 'bound'
            ? (binding?.constants[whole(offset, 0, Infinity)] ?? 0)
            : inputOf(id, type, source, whole(offset, 0, (sizes[source] ?? 0) - 1));
    } else {
      const op = OPERATION_NAMES[opcode];
      const operation = OPERATIONS[op];
      const operands: Operand[] = [];
      let isUniform = true;
      for (let i = 0; i < operation.operands.length; i++) {
        const operand = (operands[i] = valueOf(code[at], values.length - +code[at++], operation.operands[i]));
        if (typeof operand !== 'number' && !operand.isUniform) isUniform = false;
      }
      const a = operands[0];
      const b = operands[1];
      const step = op === 'march' ? binding?.marches[a as number] : undefined;
      if (op === 'shl' || op === 'shr') whole(b as number, 0, 31);
      if (op === 'sample') {
        const isCopy = (a as number) >= 4 * SCENE_COLOR;
        whole(a as number, 0, (isCopy ? 4 * SCENE_COLOR + (sizes.copies ?? 0) : (sizes.sample ?? 0)) - 1);
      }
      if (op === 'toTarget') check(sizes.sample ?? sizes.scene);
      if (op === 'mul' && isConstant(a) && isConstant(b)) value = a * b + 0;
      else if (op === 'mul' && (a === 1 || b === 1)) value = a === 1 ? b : a;
      // Until its tables are bound, a march takes no step.
      else if (op === 'march' && !step) value = b;
      else value = { id, op, type: operation.result, operands, input: undefined, isUniform, step };
    }
    // Linking adds to what the compiler counted.
    check(values.push(value) <= 2 * MAX_OPERATIONS);
    if (typeof value !== 'number' && value.id === id) instructions.push(value);
  }

  const kept: Record<string, Output> = {};
  names.forEach((name, i) => {
    if (!(name in outputs) && OPTIONAL_OUTPUTS.includes(name)) return;
    const type = types?.[i] ?? OUTPUT_TYPES[name] ?? 'f32';
    kept[name] = { type, value: valueOf(outputs[name], +outputs[name], type) };
  });
  return { instructions, outputs: kept };
}
