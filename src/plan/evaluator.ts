import { OPERATIONS } from './operations.js';
import { isConstant, type Input, type Operand, type Program, type Source } from './program.js';

export type Inputs = Partial<Record<Source, ArrayLike<number>>>;

/** One instruction. It and its operands are indices into the values. */
interface Step {
  readonly place: number;
  readonly input: Input | undefined;
  readonly apply: (a: number, b: number, c: number) => number;
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly rounds: boolean;
}

/** Runs a program with the one output `value` on the host, for what the scheduler has to know. */
export class Evaluator {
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
      const step = { place, input, apply, a, b, c, rounds: single && type === 'f32' };
      if (input?.source === 'argument' || operands.some((operand) => varies.has(operand))) {
        varies.add(instruction);
        this.varying.push(step);
      }
      return step;
    });
    this.result = placeOf(outputs.value.value, true);
  }

  run(inputs: Inputs): number {
    return this.take(this.steps, inputs);
  }

  /** For inputs that differ from those of the last `run` in their arguments alone. */
  rerun(inputs: Inputs): number {
    return this.take(this.varying, inputs);
  }

  /** Copies the numbered outputs of the last `run` of this `program`. */
  copyOutputs({ outputs }: Program, target: Float64Array): void {
    for (let i = 0; i < target.length; i++) {
      const { value } = outputs[i];
      target[i] = isConstant(value) ? value : this.values[value.id];
    }
  }

  private take(steps: readonly Step[], inputs: Inputs): number {
    const { values } = this;
    for (let i = 0; i < steps.length; i++) {
      const { place, input, apply, a, b, c, rounds } = steps[i];
      const value = input
        ? (inputs[input.source]?.[input.offset] ?? 0)
        : apply(values[a], values[b], values[c]);
      values[place] = rounds ? Math.fround(value) : value;
    }
    return values[this.result];
  }
}
