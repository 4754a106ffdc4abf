import { RANGES } from '../../../plan/bounds.js';
import { max, mul } from '../../ir/builder.js';
import type { Bounds, F32, Interval } from '../../ir/graph.js';
import { dot, type Vector } from '../../ir/library/vector.js';
import type { Frame } from '../frame.js';
import { inverseOf } from '../pose.js';
import { AXES, joined, POINT, product, scaled, shifted, transformed, type Box } from './intervals.js';
import { InstanceRanges } from './ranges.js';
import type { Part } from './sprites.js';

const exactly = (values: Vector): Box => values.map((x) => [x, x]);

/** More skew than a frame may have and still count as rigid. */
const NOT_RIGID = 1e-3;

/** The ranges of an instance's frame, as an emitter with a `transform` has it. */
export class PosedRanges extends InstanceRanges {
  private readonly changed = new Map<number, Bounds>();
  private readonly isStretched: boolean;

  constructor(
    instance: InstanceRanges,
    private readonly pose: Frame,
  ) {
    super(instance.graph, instance.params);
    this.isStretched = pose.basis.some((axis) => (dot(axis, axis) as number) < 0.99999);
    const put = (first: number, ranges: Box): void =>
      ranges.forEach((range, i) => this.changed.set(first + i, range));
    const offset = scaled(instance.toWorld(exactly(pose.origin)), instance.scale);
    put(RANGES.origin, shifted(instance.list(RANGES.origin), offset));
    put(
      RANGES.basis,
      pose.basis.flatMap((axis) => instance.toWorld(exactly(axis))),
    );
    const undo = exactly(inverseOf(pose).basis.flat());
    const inverse = AXES.map((axis) => transformed(undo, instance.list(RANGES.inverse + 3 * axis)));
    // `pushFromWorld` holds back a push along an axis that is squashed.
    put(
      RANGES.inverse,
      inverse.flatMap((column) => (this.isStretched ? joined(column, POINT) : column)),
    );
  }

  override at(range: number, limits?: Interval): Bounds {
    return this.changed.get(range) ?? super.at(range, limits);
  }

  override get scale(): Bounds {
    return product(this.ownScale, [this.pose.scale, this.pose.scale]);
  }

  /** A pose's basis lengthens nothing. */
  override get skew(): F32 {
    return this.isStretched ? max(super.skew, NOT_RIGID) : super.skew;
  }
}

/** An emitter's share of the bounds, from its own frame to the effect's. */
export function partInEffect({ local, world, radius }: Part, { origin, basis, scale }: Frame): Part {
  const factor: Bounds = [scale, scale];
  return {
    local: shifted(scaled(transformed(exactly(basis.flat()), local), factor), exactly(origin)),
    world: scaled(world, factor),
    radius: mul(radius, scale),
  };
}
