import { isConstant, type F32, type Input, type Node, type Source } from './graph.js';
import { OPERATIONS } from './operations.js';
import { reachable } from './program.js';

export type Inputs = Partial<Record<Source, ArrayLike<number>>>;

/** Works out one value at a time on the host, for what the scheduler has to know. */
export class Evaluator {
  private readonly nodes: Node[];
  /** One for each node, then the constants. */
  private readonly values: number[];
  private readonly operands: number[][];
  private readonly result: number;

  /** With `single` it rounds as a back end does, and agrees with the CPU bit for bit. */
  constructor(
    value: F32,
    private readonly single = false,
  ) {
    this.nodes = reachable([value]);
    this.values = this.nodes.map(() => 0.5);
    const places = new Map(this.nodes.map((node, place) => [node, place]));
    const placeOf = (operand: Node | number, isFloat: boolean): number =>
      isConstant(operand)
        ? this.values.push(single && isFloat ? Math.fround(operand) : operand) - 1
        : (places.get(operand) as number);
    this.operands = this.nodes.map(({ op, operands }) => {
      const types = op === 'input' ? [] : OPERATIONS[op].operands;
      return [0, 1, 2].map((i) => (i < operands.length ? placeOf(operands[i], types[i] === 'f32') : 0));
    });
    this.result = placeOf(value, true);
  }

  reads(source: Source): boolean {
    return this.nodes.some(({ input }) => input?.source === source);
  }

  run(inputs: Inputs): number {
    const { nodes, values } = this;
    for (let i = 0; i < nodes.length; i++) {
      const { op, type, input, graph } = nodes[i];
      const places = this.operands[i];
      const value =
        op === 'input'
          ? read(inputs, input as Input)
          : op === 'lookup'
            ? graph.data.values[values[places[0]]]
            : OPERATIONS[op].apply(values[places[0]], values[places[1]], values[places[2]]);
      values[i] = this.single && type === 'f32' ? Math.fround(value) : value;
    }
    return values[this.result];
  }
}

function read(inputs: Inputs, { source, slot }: Input): number {
  return inputs[source]?.[slot] ?? 0;
}
