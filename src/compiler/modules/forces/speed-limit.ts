import * as v from 'valibot';
import { and, less, max, mul, neg, select, sub } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import { pow } from '../../ir/library/exponential.js';
import { clamp, mix, saturate } from '../../ir/library/scalar.js';
import { length, times, type Vector } from '../../ir/library/vector.js';
import { TICK } from '../../../math/time.js';
import { described } from '../schema.js';
import { extent3, magnitude } from '../values/schema.js';
import { defineForce, type Brake } from './force.js';
import { limitingFactor } from '../../ir/library/geometry.js';

function held(velocity: Vector, limits: Vector): Vector {
  if (limits.length > 1) return velocity.map((x, axis) => clamp(x, neg(limits[axis]), limits[axis]));
  return times(velocity, limitingFactor(velocity, limits[0]));
}

/** The part of a tick in which a particle is born does not count, so that its last speed does not depend on when. */
const overshooting =
  (limits: Vector, share: F32): Brake =>
  (velocity, seconds, first) => {
    if (!first) return velocity;
    const isOver = less(
      length(
        held(
          first,
          limits.map((limit) => max(limit, 0)),
        ),
      ),
      mul(length(first), 0.99999),
    );
    return times(velocity, select(and(isOver, less(0.499 * TICK, seconds)), share, 1));
  };

export const speedLimit = defineForce(
  {
    type: described(
      'Caps the speed and keeps the direction. It does not limit what `orbit`, `velocity` and `speedOverLife` add.',
      v.literal('speedLimit'),
    ),
    value: described(
      'The highest speed, in units per second. Three numbers give a separate limit for each axis.',
      extent3,
    ),
    dampen: described(
      'The fraction of the excess speed that is removed in each 1/60 of a second. Default: 1.',
      v.optional(magnitude),
    ),
    keep: described(
      'An alternative to `dampen`. While a particle is over the limit, its velocity is multiplied by this every 1/60 of a second. Default: none.',
      v.optional(magnitude),
    ),
  },
  (keys) => {
    const given = keys.sized('value', [1, 3], [0]);
    if ([keys.config.value].flat().some((limit) => typeof limit === 'number' && limit < 0))
      keys.refuse(['value'], 'a limit cannot be less than 0');
    if (keys.config.keep !== undefined && keys.config.dampen !== undefined)
      keys.refuse(['dampen'], '"keep" is in place of "dampen"; leave one out');
    if (keys.config.keep !== undefined)
      return { brake: overshooting(given, saturate(keys.numberUpTo('keep', 1, 1))) };
    const kept = sub(1, saturate(keys.numberUpTo('dampen', 1, 1)));
    if (kept === 0 && given.length === 1) return { speedLimit: given[0] };
    const limits = given.map((limit) => max(limit, 0));
    return {
      brake(velocity, seconds) {
        if (kept !== 0 && seconds === 0) return velocity;
        const left = kept === 0 ? 0 : pow(max(kept, 1e-30), mul(seconds, 60));
        return held(velocity, limits).map((x, axis) => mix(x, velocity[axis], left));
      },
    };
  },
);
