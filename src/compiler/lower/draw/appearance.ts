import { equal, finite, less, max, mul, select } from '../../ir/builder.js';
import { isConstant, type Bool, type F32 } from '../../ir/graph.js';
import type { Motion } from '../../ir/library/arc.js';
import type { Vector } from '../../ir/library/vector.js';
import { withoutPeriods } from '../../ir/library/wide.js';
import { Keys, type ParticleScope } from '../../modules/keys.js';
import { isDrawnAs } from '../../schema/draw.js';
import type { Birth } from '../spawn/birth.js';
import { lastLivingAge, secondsBetween, timeAt } from '../clock.js';
import type { Context } from '../context.js';
import { type Present, ySignOf } from '../inputs.js';
import { livingScope, type Living } from '../living.js';
import { BROKEN, isFixed, type MotionModel } from '../motion/motion-model.js';
import { finiteOrZero } from '../../modules/drawing/finite.js';

/** A particle as the host sees it now: in the host's world coordinates, with nothing but finite numbers. */
export interface Appearance extends Motion {
  readonly alive: Bool;
  readonly broken: Bool;
  readonly age: F32;
  /** One component, unless the file gives two, or three for a mesh. */
  readonly size: Vector;
  /** Degrees. */
  readonly rotation: F32;
  /** The angle for drawing, with y up. One that has grown with `time` has lost whole turns, and so keeps its precision. */
  readonly drawnRotation: F32;
  readonly color: Vector;
  /** The scope of the keys that are worked out when drawn. */
  readonly scope: ParticleScope;
}

export function toHost({ graph }: Context, [x, y, z]: Vector): Vector {
  return [x, mul(y, ySignOf(graph)), z];
}

const FARTHEST = 3.4e38;

/** A point of a particle's path, in the host's coordinates. One that overflows on its way into the world is put out of sight. */
export function placeInHost(context: Context, { closedForm, birth }: MotionModel, point: Vector): Vector {
  const wasCheckedAtBirth = closedForm && isFixed(birth.frame.scale);
  return toHost(context, wasCheckedAtBirth ? point : point.map((x) => select(finite(x), x, FARTHEST)));
}

/** The product comes before the check, since it may overflow. A value that is known to be small is spared it. */
function scaledOrZero(value: F32, factor: F32): F32 {
  const isSmall = (isConstant(value) ? [value] : value.guaranteed)?.every((end) => Math.abs(end) <= 1);
  return isSmall ? mul(value, factor) : finiteOrZero(mul(value, factor));
}

/** Size, rotation and colour. `scale` multiplies the size. */
export function lowerColorAndSize(
  context: Context,
  present: Present,
  birth: Birth,
  living: Living,
  scale: F32 = 1,
): Pick<Appearance, 'size' | 'rotation' | 'drawnRotation' | 'color'> {
  const keys = new Keys(context.file, context.place, livingScope(context, present, birth, living));
  const size = keys
    .sized('size', [1, isDrawnAs(context.file, 'mesh') ? 3 : 2], [1])
    .map((side) => scaledOrZero(side, scale));
  const rotation = keys.number('rotation');
  return {
    size,
    rotation: finiteOrZero(rotation),
    // In lots of 16 turns, so that an angle of a few turns stays as it is written.
    drawnRotation: finiteOrZero(withoutPeriods(rotation, 16 * 360)),
    color: keys.color('color').map((channel, i) => mul(finiteOrZero(channel), birth.tint[i])),
  };
}

export function lowerAppearance(context: Context, present: Present, motionModel: MotionModel): Appearance {
  const { birth, end } = motionModel;
  const age = max(secondsBetween(birth.instant, present.now), 0);
  const { local, world } = motionModel.at(age, present.now.offset);
  const time = timeAt(present.now, present.hour);
  const living = { ...local, age, time };
  const { size, rotation, drawnRotation, color } = lowerColorAndSize(
    context,
    present,
    birth,
    living,
    birth.frame.scale,
  );
  return {
    alive: less(age, lastLivingAge(end)),
    broken: equal(end, BROKEN),
    age,
    position: placeInHost(context, motionModel, world.position),
    velocity: toHost(context, world.velocity.map(finiteOrZero)),
    size,
    rotation: mul(rotation, ySignOf(context.graph)),
    drawnRotation,
    color,
    scope: livingScope(context, present, birth, living),
  };
}
