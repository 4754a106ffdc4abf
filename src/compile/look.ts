import { equal, finite, less, max, mul, neg, select } from '../ir/builder.js';
import { isConstant, type Bool, type F32 } from '../ir/graph.js';
import type { Motion } from '../ir/library/arc.js';
import type { Vector } from '../ir/library/vector.js';
import { Keys, type Moment } from '../modules/keys.js';
import type { Birth } from './birth.js';
import { lastLivingAge, secondsBetween, timeOfHour } from './clock.js';
import type { Context } from './context.js';
import type { Present } from './inputs.js';
import { livingMoment, type Living } from './living.js';
import { BROKEN, type Flight } from './flight.js';

/** A particle as the host sees it now: in the host's world coordinates, with nothing but finite numbers. */
export interface Look extends Motion {
  readonly alive: Bool;
  readonly broken: Bool;
  readonly age: F32;
  /** One component, unless the file gives two. */
  readonly size: Vector;
  /** Degrees. */
  readonly rotation: F32;
  readonly color: Vector;
  /** The scope of the keys that are worked out when drawn. */
  readonly moment: Moment;
}

// A look is not state: were it to kill, the result would depend on when the particle happened to be drawn.
export function finiteOrZero(value: F32): F32 {
  return !isConstant(value) && value.guaranteed ? value : select(finite(value), value, 0);
}

export function toHost({ setting }: Context, [x, y, z]: Vector): Vector {
  return [x, setting.yDown ? neg(y) : y, z];
}

/** The product comes before the check, since it may overflow. A value that is known to be tame is spared it. */
function scaledOrZero(value: F32, factor: F32): F32 {
  const isTame = isConstant(value) ? Number.isFinite(value) : value.guaranteed;
  return isTame ? mul(value, factor) : finiteOrZero(mul(value, factor));
}

/** Size, rotation and colour. `scale` multiplies the size. */
export function lowerAppearance(
  context: Context,
  present: Present,
  birth: Birth,
  living: Living,
  scale: F32 = 1,
): Pick<Look, 'size' | 'rotation' | 'color'> {
  const keys = new Keys(context.file, context.place, livingMoment(context, present, birth, living));
  return {
    size: keys.sized('size', [1, 2], [1]).map((side) => scaledOrZero(side, scale)),
    rotation: finiteOrZero(keys.number('rotation')),
    color: keys.color('color').map((channel, i) => mul(finiteOrZero(channel), birth.tint[i])),
  };
}

export function lowerLook(context: Context, present: Present, flight: Flight): Look {
  const { birth, end } = flight;
  const age = max(secondsBetween(birth.instant, present.now), 0);
  const { local, world } = flight.at(age, present.now.offset);
  const time = timeOfHour(present.now, present.hourStart);
  const living = { ...local, age, time };
  const { size, rotation, color } = lowerAppearance(context, present, birth, living, birth.frame.scale);
  return {
    alive: less(age, lastLivingAge(end)),
    broken: equal(end, BROKEN),
    age,
    position: toHost(context, world.position),
    velocity: toHost(context, world.velocity),
    size,
    rotation: context.setting.yDown ? neg(rotation) : rotation,
    color,
    moment: livingMoment(context, present, birth, living),
  };
}
