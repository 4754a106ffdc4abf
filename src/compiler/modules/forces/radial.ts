import * as v from 'valibot';
import { div, max, mul, neg } from '../../ir/builder.js';
import { length, minus, normalize, times, type Vector } from '../../ir/library/vector.js';
import { described } from '../schema.js';
import { scalar, vector } from '../values/schema.js';
import { axisOf } from './axis.js';
import { defineForce } from './force.js';

export const radial = defineForce(
  {
    type: described(
      'Accelerates away from a centre or an axis, with the same strength at any distance.',
      v.literal('radial'),
    ),
    value: described('Units per second². A negative value pulls inwards.', scalar),
    center: described('Default: the origin.', v.optional(vector)),
    axis: described(
      'Pushes away from a line through the centre, with this direction. Default: away from the centre itself.',
      v.optional(vector),
    ),
  },
  (keys, { position }) => {
    const offsetOf =
      keys.config.axis === undefined
        ? (point: Vector) => minus(point, keys.vector('center'))
        : axisOf(keys).offsetOf;
    const offset = offsetOf(position);
    const value = keys.number('value');
    const pull = max(neg(value), 0);
    return {
      acceleration: times(normalize(offset), value),
      spring: {
        here: div(pull, max(length(offset), 0.01)),
        // It has no highest, so it is judged a unit from the centre.
        highest: pull,
        potentialAt: (point) => mul(neg(value), length(offsetOf(point))),
      },
    };
  },
);
