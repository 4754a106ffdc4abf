import { equal, finite, less, max, mul, neg, select } from '../ir/builder.js';
import { isConstant, type Bool, type F32 } from '../ir/graph.js';
import type { Motion } from '../ir/library/arc.js';
import { times, type Vector } from '../ir/library/vector.js';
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

/** Size, rotation and colour, in the effect's own units. */
export function lowerAppearance(
  context: Context,
  present: Present,
  birth: Birth,
  living: Living,
): Pick<Look, 'size' | 'rotation' | 'color'> {
  const keys = new Keys(context.file, context.place, livingMoment(context, present, birth, living));
  return {
    size: keys.sized('size', [1, 2], [1]).map(finiteOrZero),
    rotation: finiteOrZero(keys.number('rotation')),
    color: keys.color('color').map((channel, i) => mul(finiteOrZero(channel), birth.tint[i])),
  };
}

export function lowerLook(context: Context, present: Present, flight: Flight): Look {
  const { birth, end } = flight;
  const age = max(secondsBetween(birth.instant, present.now), 0);
  const { local, world } = flight.at(age, present.now.offset);
  const time = timeOfHour(present.now, present.hourStart);
  const { size, rotation, color } = lowerAppearance(context, present, birth, { ...local, age, time });
  return {
    alive: less(age, lastLivingAge(end)),
    broken: equal(end, BROKEN),
    age,
    position: toHost(context, world.position),
    velocity: toHost(context, world.velocity),
    size: times(size, birth.frame.scale),
    rotation: context.setting.yDown ? neg(rotation) : rotation,
    color,
    moment: livingMoment(context, present, birth, { ...local, age, time }),
  };
}
