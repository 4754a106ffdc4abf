import { TICK } from '../../../math/time.js';
import { add, less, mul, select } from '../../ir/builder.js';
import { Stage, type Bounds, type F32 } from '../../ir/graph.js';
import { RANGES } from '../../../plan/bounds.js';
import { DEFAULT_TRAIL_LENGTH } from '../../modules/drawing/trail.js';
import { drawsOf } from '../../schema/draw.js';
import { Words } from '../inputs.js';
import type { Lowered } from '../lowered.js';
import type { Wrap } from '../motion/motion-model.js';
import { POINT, product, shifted, sizeOf, within, type Box } from './intervals.js';
import { boundMotion } from './motion.js';
import type { EmitterRanges } from './ranges.js';
import type { MotionBounds, Reach } from './reach.js';

/** How long ago the tail of a trail may have been laid. Its spacing is rounded to ticks. */
function trailSecondsOf({ context: { file } }: Lowered): number {
  return Math.max(
    ...drawsOf(file).map(([{ type, length = DEFAULT_TRAIL_LENGTH }]) =>
      type === 'trail' ? 2 * (length + TICK) : 0,
    ),
  );
}

/** Along a wrapped axis the sprites lie in the box. Along the others they go where a flight from anywhere in it can. */
export function boundWrapped(emitter: Lowered, ranges: EmitterRanges): MotionBounds {
  const { context, motionModel } = emitter;
  const { birth } = motionModel;
  const { instance } = ranges;
  const { size } = motionModel.wrap as Wrap;
  const sides = ranges.box(size);
  const halves = sides.map(([, high]) => mul(high, 0.5));

  // A particle's frame stays where it was born, while the box goes along with the instance.
  const drift = instance.offsetOf(instance.list(RANGES.origin));
  const start = ranges.box(birth.position);
  const jumps = instance
    .toWorld(start)
    .map((side, axis) =>
      within(size[axis] === 0 ? 0 : add(add(sizeOf(side), sizeOf(drift[axis])), halves[axis])),
    );
  const position = new Words(context.graph, 'argument', Stage.particle).vector(24);
  ranges.assume(position, shifted(start, instance.fromWorld(jumps)));
  const { whole, local, world } = boundMotion(
    { ...emitter, motionModel: { ...motionModel, birth: { ...birth, position } } },
    ranges,
  );

  const inWorld = (key: keyof Reach): Box => shifted(instance.toWorld(local[key]), world[key]);
  const seconds = trailSecondsOf(emitter);
  const tailOn = (axis: number): F32 => seconds && sizeOf(product(inWorld('velocity')[axis], [0, seconds]));
  const boxed = inWorld('position').map(([low, high], axis): Bounds => {
    const isWrapped = less(0, sides[axis][0]);
    const [from, to] = within(add(halves[axis], tailOn(axis)));
    return [select(isWrapped, from, low), select(isWrapped, to, high)];
  });
  return { whole, local: { ...local, position: POINT }, world: { ...world, position: boxed } };
}
