import * as v from 'valibot';
import { div, max, min, mul, neg, sub } from '../../ir/builder.js';
import { pow } from '../../ir/library/exponential.js';
import { clamp, mix, saturate } from '../../ir/library/scalar.js';
import { length, times, type Vector } from '../../ir/library/vector.js';
import { described } from '../schema.js';
import { extent3, magnitude } from '../values/schema.js';
import { defineForce } from './force.js';

function held(velocity: Vector, limits: Vector): Vector {
  if (limits.length > 1) return velocity.map((x, axis) => clamp(x, neg(limits[axis]), limits[axis]));
  return times(velocity, min(div(limits[0], max(length(velocity), 1e-12)), 1));
}

export const speedLimit = defineForce(
  {
    type: described(
      'Caps the speed and keeps the direction. `orbit`, `velocity` and `speedOverLife` come on top of it.',
      v.literal('speedLimit'),
    ),
    value: described(
      "The highest speed, in units per second. Three numbers cap each of the effect's axes by itself.",
      extent3,
    ),
    dampen: described(
      'The share of the excess that goes in each 1/60 of a second. Default: 1.',
      v.optional(magnitude),
    ),
  },
  (keys) => {
    const given = keys.sized('value', [1, 3], [0]);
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
