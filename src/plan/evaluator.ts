import { OPERATIONS } from './operations.js';
import {
  isConstant,
  type Input,
  type Instruction,
  type Operand,
  type Program,
  type Source,
} from './program.js';

export type Inputs = Partial<Record<Source, ArrayLike<number>>>;

/** One instruction. It and its operands are indices into the values. */
interface Step {
  readonly place: number;
  readonly op: Instruction['op'];
  readonly input: Input | undefined;
  readonly apply: (a: number, b: number, c: number) => number;
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly rounds: boolean;
}

/** Runs a program with the one output `value` on the host, for what the scheduler has to know. */
export class Evaluator {
  /** @internal */
  readonly readsUniforms: boolean;
  private readonly steps: Step[];
  /** Those that follow from an argument. */
  private readonly varying: Step[] = [];
  /** One for each instruction, then the constants. */
  private readonly values: number[];
  private readonly result: number;

  /** With `single` it rounds as a back end does, and agrees with the CPU bit for bit. */
  constructor(
    readonly program: Program,
    data: readonly number[],
    single = false,
  ) {
    const { instructions, outputs } = program;
    this.readsUniforms = instructions.some(({ input }) => input?.source === 'uniforms');
    this.values = instructions.map(() => 0.5);
    const placeOf = (operand: Operand, isFloat: boolean): number =>
      isConstant(operand)
        ? this.values.push(single && isFloat ? Math.fround(operand) : operand) - 1
        : operand.id;
    const varies = new Set<Operand>();
    this.steps = instructions.map((instruction, place) => {
      const { op, type, input, operands } = instruction;
      const operation = OPERATIONS[op === 'input' ? 'lookup' : op];
      const [a = 0, b = 0, c = 0] = operands.map((x, i) => placeOf(x, operation.operands[i] === 'f32'));
      const apply = op === 'lookup' ? (word: number) => data[word] : operation.apply;
      const step = { place, op, input, apply, a, b, c, rounds: single && type === 'f32' };
      if (input?.source === 'argument' || operands.some((operand) => varies.has(operand))) {
        varies.add(instruction);
        this.varying.push(step);
      }
      return step;
    });
    this.result = placeOf(outputs.value.value, true);
  }

  run(inputs: Inputs): number {
    this.take(this.steps, inputs);
    return this.values[this.result];
  }

  /** For inputs that differ from those of the last `run` in their arguments alone. */
  rerun(inputs: Inputs): number {
    this.take(this.varying, inputs);
    return this.values[this.result];
  }

  /** Copies the numbered outputs of the last `run` of this `program`. */
  copyOutputs({ outputs }: Program, target: Float64Array): void {
    for (let i = 0; i < target.length; i++) {
      const { value } = outputs[i];
      // As one expression, V8 would put each number on the heap.
      if (isConstant(value)) target[i] = value;
      else target[i] = this.values[value.id];
    }
  }

  /** The commonest operations are written out, since a call would put its numbers on the heap. */
  private take(steps: readonly Step[], inputs: Inputs): void {
    const { values } = this;
    for (let i = 0; i < steps.length; i++) {
      const { place, op, input, apply, a, b, c, rounds } = steps[i];
      const x = values[a];
      const y = values[b];
      if (input) {
        const words = inputs[input.source];
        values[place] = words && input.offset < words.length ? words[input.offset] : 0;
      } else if (op === 'mul') values[place] = x * y;
      else if (op === 'add') values[place] = x + y;
      else if (op === 'sub') values[place] = x - y;
      else if (op === 'min') values[place] = y < x ? y : x;
      else if (op === 'max') values[place] = x < y ? y : x;
      else if (op === 'select') values[place] = x ? y : values[c];
      else if (op === 'less') values[place] = +(x < y);
      else if (op === 'equal') values[place] = +(x === y);
      else if (op === 'neg') values[place] = -x;
      else if (op === 'abs') values[place] = Math.abs(x);
      else if (op === 'sqrt') values[place] = Math.sqrt(x);
      else if (op === 'div' || op === 'quotient') values[place] = x / y;
      else values[place] = apply(x, y, values[c]);
      if (rounds) values[place] = Math.fround(values[place]);
    }
  }
}
