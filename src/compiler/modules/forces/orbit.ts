import * as v from 'valibot';
import { add, div, max, mul } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import { radians } from '../../ir/library/scalar.js';
import { sin } from '../../ir/library/trigonometry.js';
import { cross, length, plus, times, type Vector } from '../../ir/library/vector.js';
import { TICK } from '../../../math/time.js';
import { described } from '../schema.js';
import { scalar } from '../values/schema.js';
import { AXIS_KEYS, axisOf } from './axis.js';
import { defineForce } from './force.js';

export const orbit = defineForce(
  {
    type: described(
      'Moves a particle in a circle around an axis, in addition to its own motion.',
      v.literal('orbit'),
    ),
    value: described('Degrees per second.', scalar),
    ...AXIS_KEYS,
    radialSpeed: described(
      'The speed away from the axis, in units per second. A negative value spirals inwards and stops at the axis. Default: 0.',
      v.optional(scalar),
    ),
  },
  (keys, { position }) => {
    const { center, direction, offsetOf } = axisOf(keys);
    const rate = radians(keys.number('value'));
    const radialSpeed = keys.number('radialSpeed');
    /** The share by which an offset grows in `seconds`. It never passes through the axis. */
    const growth = (offset: Vector, seconds: F32): F32 =>
      radialSpeed === 0 ? 0 : max(div(mul(radialSpeed, seconds), max(length(offset), 1e-9)), -1);
    const here = offsetOf(position);
    return {
      current: {
        center,
        direction,
        rate,
        radialSpeed,
        velocity: plus(times(cross(direction, here), rate), times(here, mul(growth(here, TICK), 1 / TICK))),
        carry(from, seconds) {
          const offset = offsetOf(from);
          const outwards = times(offset, growth(offset, seconds));
          const grown = plus(offset, outwards);
          const angle = mul(rate, seconds);
          // 1 - cos, in a form that keeps its digits for small angles: an error here would add up in the radius.
          const halfSine = sin(mul(angle, 0.5));
          const inwards = times(grown, mul(mul(halfSine, halfSine), -2));
          const onwards = times(cross(direction, grown), sin(angle));
          return outwards.map((x, axis) => add(x, add(inwards[axis], onwards[axis])));
        },
      },
    };
  },
);
