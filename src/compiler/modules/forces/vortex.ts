import * as v from 'valibot';
import { abs, add, div, max, mul, sqrt, sub } from '../../ir/builder.js';
import { log } from '../../ir/library/exponential.js';
import { cross, dot, minus, plus, times } from '../../ir/library/vector.js';
import { described } from '../schema.js';
import { magnitude, scalar } from '../values/schema.js';
import { AXIS_KEYS, axisOf } from './axis.js';
import { defineForce } from './force.js';

export const vortex = defineForce(
  {
    type: described(
      'A whirlwind around an axis. It is calm on the axis, strongest at `radius`, and fades as 1 ÷ distance beyond that. Add a `drag` to keep particles in it.',
      v.literal('vortex'),
    ),
    value: described('The push around the axis at `radius`, in units per second².', scalar),
    ...AXIS_KEYS,
    radius: described('The radius of the core. Default: 1.', v.optional(magnitude)),
    pull: described('The pull towards the axis at `radius`. Default: 0.', v.optional(scalar)),
    lift: described(
      'The push along the axis. It is strongest on the axis, and half as strong at `radius`. Default: 0.',
      v.optional(scalar),
    ),
  },
  (keys, { position }) => {
    const { direction, offsetOf } = axisOf(keys);
    const offset = offsetOf(position);
    const radius = max(keys.number('radius', 1), 1e-6);
    const fading = div(radius, add(dot(offset, offset), mul(radius, radius)));
    const swirl = times(cross(direction, offset), mul(2, keys.number('value')));
    const pull = times(offset, mul(2, keys.number('pull')));
    const lift = times(direction, mul(radius, keys.number('lift')));
    const strength = mul(2, add(abs(keys.number('value')), abs(keys.number('pull'))));
    return {
      acceleration: times(plus(minus(swirl, pull), lift), fading),
      strongest: () =>
        direction.map((x) =>
          add(mul(mul(strength, 0.5), sqrt(max(sub(1, mul(x, x)), 0))), abs(mul(x, keys.number('lift')))),
        ),
      spring: {
        here: mul(strength, fading),
        highest: div(strength, radius),
        potentialAt: (point) =>
          mul(
            mul(keys.number('pull'), radius),
            log(add(dot(offsetOf(point), offsetOf(point)), mul(radius, radius))),
          ),
        swirl: times(plus(swirl, lift), fading),
      },
    };
  },
);
