import { isConstant, type F32, type Input, type Node, type Source } from '../compiler/ir/graph.js';
import { OPERATIONS } from './operations.js';
import { reachable } from '../compiler/ir/program.js';

export type Inputs = Partial<Record<Source, ArrayLike<number>>>;

/** One node. It and its operands are places among the values. */
interface Step {
  readonly place: number;
  readonly input: Input | undefined;
  readonly apply: (a: number, b: number, c: number) => number;
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly rounds: boolean;
}

/** Works out one value at a time on the host, for what the scheduler has to know. */
export class Evaluator {
  private readonly steps: Step[];
  /** Those that follow from an argument. */
  private readonly varying: Step[] = [];
  /** One for each node, then the constants. */
  private readonly values: number[];
  private readonly result: number;

  /** With `single` it rounds as a back end does, and agrees with the CPU bit for bit. */
  constructor(value: F32, single = false) {
    const nodes = reachable([value]);
    this.values = nodes.map(() => 0.5);
    const places = new Map(nodes.map((node, place) => [node, place]));
    const placeOf = (operand: Node | number, isFloat: boolean): number =>
      isConstant(operand)
        ? this.values.push(single && isFloat ? Math.fround(operand) : operand) - 1
        : (places.get(operand) as number);
    const varies = new Set<Node | number>();
    this.steps = nodes.map((node, place) => {
      const { op, type, input, operands, graph } = node;
      const operation = OPERATIONS[op === 'input' ? 'lookup' : op];
      const [a = 0, b = 0, c = 0] = operands.map((x, i) => placeOf(x, operation.operands[i] === 'f32'));
      const apply = op === 'lookup' ? (word: number) => graph.data.values[word] : operation.apply;
      const step = { place, input, apply, a, b, c, rounds: single && type === 'f32' };
      if (input?.source === 'argument' || operands.some((operand) => varies.has(operand))) {
        varies.add(node);
        this.varying.push(step);
      }
      return step;
    });
    this.result = placeOf(value, true);
  }

  reads(source: Source): boolean {
    return this.steps.some(({ input }) => input?.source === source);
  }

  run(inputs: Inputs): number {
    return this.take(this.steps, inputs);
  }

  /** For inputs that differ from those of the last `run` in their arguments alone. */
  rerun(inputs: Inputs): number {
    return this.take(this.varying, inputs);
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
