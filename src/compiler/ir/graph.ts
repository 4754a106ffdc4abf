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

const float = new Float64Array(1);
const halves = new Int32Array(float.buffer);

function hashOf(op: string, operands: readonly Scalar[]): number {
  let hash = op.charCodeAt(0) + 128 * op.charCodeAt(1);
  for (let i = 0; i < operands.length; i++) {
    const operand = operands[i];
    // -0 is the same constant as 0, and every NaN as any other.
    float[0] = typeof operand === 'number' ? operand || 0 : operand.id + 0.1;
    hash = Math.imul(hash ^ halves[0], 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15) ^ halves[1], 0x85ebca6b);
    hash ^= hash >>> 13;
  }
  return hash;
}

function areSame(a: readonly Scalar[], b: readonly Scalar[]): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i] && !Object.is(a[i], b[i])) return false;
  return true;
}

/** Owns the nodes of one emitter. Asking for the same computation twice gives the same node. */
export class Graph {
  /** How many of the nodes belong to a stage of drawing. */
  drawingSize = 0;
  private readonly nodes: Node[] = [];
  private readonly inputs = new Map<string, Node>();
  /** Finds an operation by open addressing: pairs of its id plus 1, and its hash. Keys of text take far more memory. */
  private table = new Int32Array(128);

  constructor(readonly data = new Data()) {}

  get size(): number {
    return this.nodes.length;
  }

  input<T extends Type>(type: T, source: Source, offset: number, stage: number): Node<T> {
    const key = `${source} ${offset} ${type} ${stage}`;
    if (!this.inputs.has(key)) this.inputs.set(key, this.add('input', type, [], stage, { source, offset }));
    return this.inputs.get(key) as Node<T>;
  }

  operation(op: OperationName, operands: readonly Scalar[]): Node {
    while (4 * this.size > this.table.length) this.grow();
    const { table } = this;
    const hash = hashOf(op, operands);
    let slot = hash << 1;
    for (; table[(slot &= table.length - 1)]; slot += 2) {
      if (table[slot + 1] !== hash) continue;
      const node = this.nodes[table[slot] - 1];
      if (node.op === op && areSame(node.operands, operands)) return node;
    }
    let stage = STAGES_OF_OPERATIONS[op] ?? 0;
    for (let i = 0; i < operands.length; i++) stage |= stageOf(operands[i]);
    const node = this.add(op, OPERATIONS[op].result, operands, stage);
    table[slot] = this.size;
    table[slot + 1] = hash;
    return node;
  }

  private grow(): void {
    const old = this.table;
    const table = (this.table = new Int32Array(2 * old.length));
    for (let from = 0; from < old.length; from += 2) {
      if (!old[from]) continue;
      let slot = old[from + 1] << 1;
      while (table[(slot &= table.length - 1)]) slot += 2;
      table[slot] = old[from];
      table[slot + 1] = old[from + 1];
    }
  }

  private add(op: Node['op'], type: Type, operands: readonly Scalar[], stage: number, input?: Input): Node {
    this.data.allowance?.spend(1);
    if (stage & (Stage.primitive | Stage.vertex | Stage.pixel)) this.drawingSize++;
    const id = this.size;
    return (this.nodes[id] = {
      graph: this,
      id,
      op,
      type,
      operands,
      stage,
      input,
      bounds: undefined,
      guaranteed: undefined,
    });
  }
}
