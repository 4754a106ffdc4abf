import { add, max, mul, toFloat } from '../../ir/builder.js';
import { Stage, type F32 } from '../../ir/graph.js';
import { length } from '../../ir/library/vector.js';
import { Words } from '../inputs.js';
import type { Lowered } from '../lowered.js';
import {
  AXES,
  EVERYWHERE,
  grown,
  joined,
  POINT,
  radiusOf,
  shifted,
  sizeOf,
  within,
  type Box,
} from './intervals.js';
import type { EmitterRanges } from './ranges.js';
import type { MotionBounds } from './reach.js';

/** One emitter's share of the bounds: see `PART`. */
export interface Part {
  readonly local: Box;
  readonly world: Box;
  readonly radius: F32;
}

export const NO_PART: Part = { local: POINT, world: POINT, radius: 0 };

/** Half of a strip's width, at its sharpest mitre. */
const HALF_MITRE = 0.75;

/** Adds what is drawn round each particle to where the particles can be. */
export function boundSprites(emitter: Lowered, ranges: EmitterRanges, motion: MotionBounds): Part {
  const { context, sprite } = emitter;
  const { draw, outputs, keys } = sprite;
  let [local, world] = [motion.local.position, motion.world.position];
  if (!draw) return emitter.light ? { local, world, radius: 0 } : NO_PART;
  // Its size in the world grows with its distance from any camera.
  if (keys.config.minSize) return { ...NO_PART, world: EVERYWHERE };
  const { instance } = ranges;
  const point = new Words(context.graph, 'argument', Stage.instance).integer(0);
  ranges.assume([toFloat(point)], [[0, draw.points - 1]]);
  const most = (value: F32): F32 => sizeOf(ranges.of(value));
  const size = AXES.map((axis) => most((outputs[`size${axis}`]?.value ?? 0) as F32));
  const { primitive, isParallelogram } = draw.programs;

  if (outputs.stretch) {
    const speed = add(
      mul(radiusOf(motion.local.velocity), instance.stretch),
      radiusOf(motion.world.velocity),
    );
    world = grown(world, mul(mul(most(outputs.stretch.value as F32), speed), 0.5 + Math.abs(draw.pivot[1])));
  }
  // A link to a point is no longer than this, wherever the point is.
  if (outputs.reach) world = grown(world, most(keys.number('reach')));
  if (draw.type === 'beam') {
    local = joined(local, ranges.box(keys.vector('to')));
    world = shifted(joined(world, POINT), [[0, 0], within(most(keys.number('sag'))), [0, 0]]);
    world = grown(world, mul(mul(most(keys.number('jitter')), Math.sqrt(3)), instance.stretch));
  }
  const radius =
    primitive === 'mesh'
      ? size.reduce((a, b) => max(a, b))
      : primitive === 'strip'
        ? mul(size[0], HALF_MITRE)
        : length(draw.pivot.map((pivot, axis) => mul(size[axis], 0.5 + Math.abs(pivot))));
  // What lies along the effect's axes is stretched with them.
  const liesInFrame = primitive === 'strip' ? keys.config.across !== undefined : !isParallelogram;
  return { local, world, radius: liesInFrame ? mul(radius, instance.stretch) : radius };
}
