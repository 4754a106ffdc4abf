import type { Input, Source } from '../../plan/program.js';
import { Data } from './data.js';
import { OPERATIONS, type OperationName, type Type } from '../../plan/operations.js';

/** What a value depends on, as bits. A node has the union of its operands' stages. */
export const Stage = {
  /** Known when the particle is born, and fixed from then on. */
  birth: 1,
  /** Changes, but is the same for all particles of an instance. */
  instance: 2,
  particle: 4,
  /** The stages of drawing: the same all over one quad or mesh, at each of its corners, and at each pixel. */
  primitive: 8,
  vertex: 16,
  pixel: 32,
} as const;

/** The operations that only a renderer has, whatever their operands depend on. */
export const STAGES_OF_OPERATIONS: Partial<Record<OperationName, number>> = {
  sample: Stage.pixel,
  toTarget: Stage.primitive,
};

export type { Input, Source };

export type Interval = readonly [low: number, high: number];
/** An interval whose ends may be known only at run time. */
export type Bounds = readonly [low: F32, high: F32];

/** Bounds of a library function, which are far tighter than those of the polynomial behind it. */
export interface BoundsRule {
  readonly of: readonly F32[];
  readonly apply: (...operands: Bounds[]) => Bounds;
}

export interface Node<T extends Type = Type> {
  readonly graph: Graph;
  /** Higher than the id of every operand. */
  readonly id: number;
  readonly op: OperationName | 'input';
  readonly type: T;
  readonly operands: readonly Scalar[];
  readonly stage: number;
  readonly input?: Input;
  bounds?: BoundsRule;
  /** Set where the value is sure to be finite and in this interval, so that guards can be left out. */
  guaranteed?: Interval;
}

// Constants are plain numbers. They stay in double precision until a program is printed.
export type F32 = Node<'f32'> | number;
export type U32 = Node<'u32'> | number;
export type Bool = Node<'bool'> | 0 | 1;
export type Scalar = Node | number;

export function isConstant(value: Scalar): value is number {
  return typeof value === 'number';
}

export function stageOf(value: Scalar): number {
  return isConstant(value) ? 0 : value.stage;
}

/** Owns the nodes of one emitter. Asking for the same computation twice gives the same node. */
export class Graph {
  private readonly nodes = new Map<string, Node>();

  constructor(readonly data = new Data()) {}

  /** How many of the nodes belong to a stage of drawing. */
  drawingSize = 0;

  get size(): number {
    return this.nodes.size;
  }

  input<T extends Type>(type: T, source: Source, offset: number, stage: number): Node<T> {
    const key = `${source} ${offset} ${type} ${stage}`;
    return (this.nodes.get(key) ?? this.add(key, 'input', type, [], stage, { source, offset })) as Node<T>;
  }

  operation(op: OperationName, operands: readonly Scalar[]): Node {
    let key: string = op;
    let stage = STAGES_OF_OPERATIONS[op] ?? 0;
    for (let i = 0; i < operands.length; i++) {
      const operand = operands[i];
      if (typeof operand === 'number') key += ` ${operand}`;
      else {
        key += `#${operand.id}`;
        stage |= operand.stage;
      }
    }
    return this.nodes.get(key) ?? this.add(key, op, OPERATIONS[op].result, operands, stage);
  }

  private add(
    key: string,
    op: Node['op'],
    type: Type,
    operands: readonly Scalar[],
    stage: number,
    input?: Input,
  ): Node {
    const id = this.nodes.size;
    if (stage & (Stage.primitive | Stage.vertex | Stage.pixel)) this.drawingSize++;
    const node = {
      graph: this,
      id,
      op,
      type,
      operands,
      stage,
      input,
      bounds: undefined,
      guaranteed: undefined,
    };
    this.nodes.set(key, node);
    return node;
  }
}
