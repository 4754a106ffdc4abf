// The arithmetic of a rasteriser's kernel: a plan's programs, joined to the set-up, sampling and blending around them.
// Each value knows how often it changes, and is worked out no more often than that.
import { OPERATIONS, type Type } from '../../plan/operations.js';
import { bitsOfConstant } from '../constants.js';
import { LANES } from '../lanes.js';

/** How often a value changes. An item is a primitive or a vertex. */
export const Rate = { never: 0, job: 1, item: 2, row: 3, pixel: 4 } as const;

export type Arithmetic = keyof typeof LANES;
/** Whole numbers: the address of the job, the number of the item, and the pixel. */
type Counter = 'job' | 'item' | 'y' | 'x';
type Op = Arithmetic | Counter | 'constant' | 'load' | 'loadRow' | 'host' | 'branch';

/** A number is a constant of the type that the operation takes. */
export type Term = Value | number;

const ONE = bitsOfConstant('f32', 1);
const LARGE = bitsOfConstant('f32', 2 ** 10);
/** Added to a float under 2²², it leaves the nearest whole number in the low bits. */
export const ROUNDER = 1.5 * 2 ** 23;
export const ROUNDER_BITS = bitsOfConstant('f32', ROUNDER);

/** 32 bits with no type. Its methods build further values. */
export class Value {
  /** For a `branch`: all that are decided together. */
  siblings: readonly Value[] = [];

  constructor(
    readonly graph: Graph,
    /** Higher than that of every operand. */
    readonly id: number,
    readonly op: Op,
    readonly operands: readonly Value[],
    /** The bits of a constant, the distance of a shift, or the offset of a load. */
    readonly immediate: number,
    readonly rate: number,
  ) {}

  add(b: Term): Value {
    return this.graph.apply('add', this, b);
  }
  sub(b: Term): Value {
    return this.graph.apply('sub', this, b);
  }
  mul(b: Term): Value {
    return this.graph.apply('mul', this, b);
  }
  div(b: Term): Value {
    return this.graph.apply('div', this, b);
  }
  min(b: Term): Value {
    return this.graph.apply('min', this, b);
  }
  max(b: Term): Value {
    return this.graph.apply('max', this, b);
  }
  less(b: Term): Value {
    return this.graph.apply('less', this, b);
  }
  atMost(b: Term): Value {
    return this.graph.apply('atMost', this, b);
  }
  and(b: Term): Value {
    return this.graph.apply('iand', this, b);
  }
  or(b: Term): Value {
    return this.graph.apply('ior', this, b);
  }
  iadd(b: Term): Value {
    return this.graph.apply('iadd', this, b);
  }
  imul(b: Term): Value {
    return this.graph.apply('imul', this, b);
  }
  shl(b: number): Value {
    return this.graph.apply('shl', this, b);
  }
  shr(b: number): Value {
    return this.graph.apply('shr', this, b);
  }
  neg(): Value {
    return this.graph.apply('neg', this);
  }
  abs(): Value {
    return this.graph.apply('abs', this);
  }
  not(): Value {
    return this.graph.apply('not', this);
  }
  floor(): Value {
    return this.graph.apply('floor', this);
  }
  ceil(): Value {
    return this.neg().floor().neg();
  }
  toFloat(): Value {
    return this.graph.apply('toFloat', this);
  }
  select(yes: Term, no: Term): Value {
    return this.graph.apply('select', this, yes, no);
  }
  from(minuend: Term): Value {
    return this.graph.apply('sub', minuend, this);
  }
  inverse(): Value {
    return this.graph.apply('div', 1, this);
  }
  mix(to: Value, share: Term): Value {
    return this.add(to.sub(this).mul(share));
  }
  /** A NaN becomes `floor`. */
  atLeast(floor: Term): Value {
    return this.graph.apply('max', floor, this);
  }
  clamp(low: Term, high: Term): Value {
    return this.atLeast(low).min(high);
  }
  /** The nearest whole number, of a float from 0 to 2²². */
  toInteger(): Value {
    return this.add(ROUNDER).and(0x3fffff);
  }

  /** The word at this address. */
  load(offset = 0): Value {
    return this.graph.node('load', [this], offset);
  }

  /** The pixel's word in the row that starts at this address. */
  loadRow(): Value {
    return this.graph.node('loadRow', [this], 0, Rate.pixel);
  }

  /** What the host answers to this number. */
  askHost(): Value {
    return this.graph.node('host', [this]);
  }
}

const scratch = new Int32Array(4);
const scratchFloats = new Float32Array(scratch.buffer);

/** Makes each value once, and folds constants. */
export class Graph {
  private readonly values = new Map<string, Value>();
  private readonly lines = new Map<Value, readonly [start: Value, slope: Value, place: Value]>();
  readonly job = this.node('job', [], 0, Rate.job);
  readonly item = this.node('item', [], 0, Rate.item);
  readonly y = this.node('y', [], 0, Rate.row);
  readonly x = this.node('x', [], 0, Rate.pixel);

  constant(value: Term, type: Type = 'f32'): Value {
    return typeof value === 'number' ? this.node('constant', [], bitsOfConstant(type, value)) : value;
  }

  /** The word at a fixed address. */
  word(address: number): Value {
    return this.node('load', [this.constant(0, 'u32')], address, Rate.job);
  }

  apply(op: Arithmetic, ...terms: Term[]): Value {
    const operands = terms.map((term, i) => this.constant(term, OPERATIONS[op].operands[i]));
    if (operands.every(({ rate }) => rate === Rate.never)) {
      operands.forEach(({ immediate }, i) => (scratch[i] = immediate));
      LANES[op](scratchFloats, scratch, 1, 3, 0, 1, 2);
      return this.constant(scratch[3], 'u32');
    }
    return (
      this.simplify(op, operands) ??
      this.alongLine(op, operands) ??
      this.regroup(op, operands) ??
      this.node(op, operands)
    );
  }

  /**
   * Gives `values`. Where `isNeeded` is false they equal `shortcuts`, so a kernel skips their work if it is false
   * for all the lanes at hand.
   */
  branch(isNeeded: Value, values: readonly Value[], shortcuts: readonly Value[]): readonly Value[] {
    if (isNeeded.rate === Rate.never) return isNeeded.immediate ? values : shortcuts;
    const rate = Math.max(...[isNeeded, ...values, ...shortcuts].map((value) => value.rate));
    const siblings = values.map((value, i) => this.node('branch', [isNeeded, value, shortcuts[i]], 0, rate));
    for (const sibling of siblings) sibling.siblings = [...new Set(siblings)];
    return siblings;
  }

  /** `start + slope × place`, of which only `place` changes from pixel to pixel. Scaling or shifting it costs a pixel nothing. */
  line(start: Value, slope: Value, place: Value): Value {
    const value = start.add(slope.mul(place));
    if (value.rate === Rate.pixel) this.lines.set(value, [start, slope, place]);
    return value;
  }

  node(op: Op, operands: readonly Value[], immediate = 0, leastRate: number = Rate.never): Value {
    let [key, rate] = [op + immediate, leastRate];
    for (const operand of operands) {
      key += ` ${operand.id}`;
      rate = Math.max(rate, operand.rate);
    }
    let value = this.values.get(key);
    if (!value)
      this.values.set(key, (value = new Value(this, this.values.size, op, operands, immediate, rate)));
    return value;
  }

  private alongLine(op: Arithmetic, [a, b]: readonly Value[]): Value | undefined {
    if (op !== 'add' && op !== 'sub' && op !== 'mul') return undefined;
    const [line, other] = this.lines.has(a) ? [this.lines.get(a), b] : [this.lines.get(b), a];
    // Adding a large constant may be meant to round.
    const isLarge = other.op === 'constant' && (other.immediate & 0x7fffffff) > LARGE;
    if (!line || other.rate === Rate.pixel || isLarge) return undefined;
    const [start, slope, place] = line;
    if (op === 'mul') return this.line(start.mul(other), slope.mul(other), place);
    if (op === 'sub' && other === a) return this.line(other.sub(start), slope.neg(), place);
    return this.line(this.apply(op, start, other), slope, place);
  }

  /** In a product for each pixel, the slower factors go together and last. Channels then share the rest. */
  private regroup(op: Arithmetic, operands: readonly Value[]): Value | undefined {
    if (op !== 'mul') return undefined;
    const [fast, other] = operands[0].rate < operands[1].rate ? [operands[1], operands[0]] : operands;
    if (fast.op !== 'mul' || fast.rate !== Rate.pixel) return undefined;
    const [a, b] = fast.operands;
    const [slow, rest] = a.rate < b.rate ? [a, b] : [b, a];
    if (slow.rate === Rate.pixel) return undefined;
    return other.rate === Rate.pixel
      ? this.node('mul', [this.node('mul', [rest, other]), slow])
      : rest.mul(slow.mul(other));
  }

  /** As a shader's compiler does, it takes 0 × NaN for 0. */
  private simplify(op: Arithmetic, [a, b, c]: readonly (Value | undefined)[]): Value | undefined {
    const is = (value: Value | undefined, bits: number): boolean =>
      value?.op === 'constant' && value.immediate === bits;
    switch (op) {
      case 'toBits':
      case 'fromBits':
        return a;
      case 'add':
      case 'iadd':
      case 'or':
      case 'ior':
        return is(a, 0) ? b : is(b, 0) ? a : undefined;
      case 'sub':
        return is(b, 0) ? a : a === b ? this.constant(0) : undefined;
      case 'mul':
        return is(a, ONE) || is(b, 0) ? b : is(b, ONE) || is(a, 0) ? a : undefined;
      case 'div':
      case 'quotient':
        return is(a, 0) || is(b, ONE) ? a : undefined;
      case 'and':
      case 'iand':
        return is(a, -1) || is(b, 0) ? b : is(b, -1) || is(a, 0) ? a : undefined;
      case 'shl':
      case 'shr':
        return is(b, 0) ? a : this.node(op, [a as Value], b?.immediate);
      case 'min':
      case 'max':
        return a === b ? a : undefined;
      case 'select':
      case 'iselect':
        return is(a, -1) || b === c ? b : is(a, 0) ? c : undefined;
      default:
        return undefined;
    }
  }
}
