import { RANGES } from '../../../plan/bounds.js';
import { SPAN, UNIFORMS } from '../../../plan/layout.js';
import type { Params } from '../../../plan/params.js';
import { hull, operationBounds, UNBOUNDED } from '../../ir/bounds.js';
import { add, div, equal, min, neg, quotient, sqrt } from '../../ir/builder.js';
import {
  isConstant,
  Stage,
  type Bool,
  type Bounds,
  type F32,
  type Graph,
  type Interval,
  type Node,
  type Scalar,
} from '../../ir/graph.js';
import type { Vector } from '../../ir/library/vector.js';
import { ySignOf } from '../inputs.js';
import { isFixed } from '../motion/motion-model.js';
import { paramWordsOf } from '../params.js';
import { negated, product, scaled, shifted, simplified, solve, transformed, type Box } from './intervals.js';

const LARGEST = 3.5e38;

/** The arguments of the bounds program: what the instance has been like within a lifetime. */
export class InstanceRanges {
  constructor(
    readonly graph: Graph,
    readonly params: Params,
  ) {}

  at(range: number, limits: Interval = [-LARGEST, LARGEST]): Bounds {
    const [low, high] = [-limits[0], limits[1]].map((most, end) => {
      const word = this.graph.input('f32', 'argument', 2 * range + end, Stage.instance);
      word.guaranteed = [Math.max(end ? limits[0] : -limits[1], -LARGEST), LARGEST];
      // The player widens a range, and may take it past the limits.
      return min(word, most);
    });
    return [simplified(neg(low)), simplified(high)];
  }

  /** A word of a bound table's header. */
  bound(offset: number): Bounds {
    const word = this.graph.input('f32', 'bound', offset, 0);
    return [word, word];
  }

  get ySign(): Bounds {
    const sign = ySignOf(this.graph);
    sign.guaranteed = [-1, 1];
    return [sign, sign];
  }

  list(first: number, size = 3): Bounds[] {
    return Array.from({ length: size }, (_, i) => this.at(first + i));
  }

  param(word: number): Bounds {
    const { min: low, max: high } = paramWordsOf(this.params);
    // The words after the params say how these change, and have no range.
    return word < low.length ? this.at(RANGES.params + word, [low[word], high[word]]) : UNBOUNDED;
  }

  /** The instance's, whatever an emitter's `transform` makes of it. */
  get ownScale(): Bounds {
    return this.at(RANGES.scale, [1e-45, LARGEST]);
  }

  get scale(): Bounds {
    return this.ownScale;
  }

  get perScale(): Bounds {
    return [div(1, this.scale[1]), div(1, this.scale[0])];
  }

  get skew(): F32 {
    return this.at(RANGES.skew, [0, 2])[1];
  }

  /** The most that the basis lengthens a vector. */
  get stretch(): F32 {
    return sqrt(add(1, this.skew));
  }

  toWorld(box: Box): Box {
    return transformed(this.list(RANGES.basis, 9), box);
  }

  fromWorld(box: Box): Box {
    return transformed(this.list(RANGES.inverse, 9), box);
  }

  /** Where points of the world lie from the instance, along the world's axes and in the effect's units. */
  offsetOf(points: Box): Box {
    return scaled(shifted(points, this.list(RANGES.origin).map(negated)), this.perScale);
  }
}

/** The bounds of the values of one emitter's graph, over the life of any of its particles. */
export class EmitterRanges {
  private readonly known = new Map<Node, Bounds>();

  constructor(
    readonly instance: InstanceRanges,
    private readonly isLocal: boolean,
    private readonly inherited: (placeholder: Node) => Bounds,
  ) {}

  readonly of = (value: Scalar): Bounds =>
    isConstant(value) ? hull(value) : solve(value, this.known, needsOf, (node) => this.work(node));

  box(vector: Vector): Box {
    return vector.map(this.of);
  }

  /** Gives values the bounds that follow from physics, which their operations do not show. */
  assume(values: Vector, bounds: readonly Bounds[]): void {
    values.forEach(
      (value, i) => isConstant(value) || this.known.has(value) || this.known.set(value, bounds[i]),
    );
  }

  assumeAge(age: F32, lifetime: F32): void {
    this.assume(
      [age, quotient(age, lifetime)],
      [
        [0, this.of(lifetime)[1]],
        [0, 1],
      ],
    );
  }

  /** Whether a value stays the same for each particle. */
  isSteady(value: F32): Bool {
    return isFixed(value) ? 1 : equal(...this.of(value));
  }

  private work(node: Node): Bounds {
    const { op, operands, input, bounds } = node;
    if (input)
      return input.source === 'parent' ? this.inherited(node) : this.inputOf(input.source, input.offset);
    if (op === 'toFloat') {
      const { op: masks, operands: [, mask] = [] } = operands[0] as Node;
      return masks === 'iand' && isConstant(mask) && mask < 2 ** 31 ? [0, mask] : UNBOUNDED;
    }
    const needs = needsOf(node).map(this.of);
    const isProduct = op === 'mul' && operands[0] !== operands[1];
    const [low, high] = hasRule(node)
      ? (bounds?.apply(...needs) as Bounds)
      : isProduct
        ? product(needs[0], needs[1])
        : op === 'add' || op === 'sub'
          ? shifted([needs[0]], [op === 'add' ? needs[1] : negated(needs[1])])[0]
          : operationBounds(node, needs);
    return Number.isNaN(low) || Number.isNaN(high) ? UNBOUNDED : [simplified(low), simplified(high)];
  }

  private inputOf(source: string, offset: number): Bounds {
    const { instance, isLocal } = this;
    const isIn = (first: number, size: number): boolean => offset >= first && offset < first + size;
    if (source === 'ySign') return instance.ySign;
    if (source === 'bound') return instance.bound(offset);
    // In a rule of bounds, this source stands for one of the `RANGES`.
    if (source === 'corner') return instance.at(offset);
    if (source !== 'span' && source !== 'uniforms') return UNBOUNDED;
    const [params, scale] = source === 'span' ? [SPAN.params, SPAN.scale] : [UNIFORMS.params, UNIFORMS.scale];
    if (offset >= params) return instance.param(offset - params);
    if (offset === scale) return instance.ownScale;
    if (source === 'uniforms') return UNBOUNDED;
    if (isIn(SPAN.velocity, 3)) return instance.at(RANGES.emitVelocity + offset - SPAN.velocity);
    if (isLocal && isIn(SPAN.origin, 3)) return instance.at(RANGES.emitOrigin + offset - SPAN.origin);
    if (isLocal && isIn(SPAN.basis, 9)) return instance.at(RANGES.emitBasis + offset - SPAN.basis);
    return isLocal && isIn(SPAN.originStep, 3) ? [0, 0] : UNBOUNDED;
  }
}

/** Folding may have put a rule on a node that is older than what the rule reads. */
const hasRule = ({ bounds, id }: Node): boolean => !!bounds?.of.every((x) => isConstant(x) || x.id < id);

function needsOf(node: Node): readonly Scalar[] {
  if (node.type !== 'f32' || node.op === 'toFloat') return [];
  return hasRule(node) ? (node.bounds?.of as readonly F32[]) : node.operands;
}
