import * as v from 'valibot';
import { minus, normalize, times } from '../../ir/library/vector.js';
import { described } from '../schema.js';
import { scalar, vector } from '../values/schema.js';
import { axisOf } from './axis.js';
import { defineForce } from './force.js';

export const radial = defineForce(
  {
    type: described('Accelerates away from a centre or an axis, alike at any distance.', v.literal('radial')),
    value: described('Units per second². A negative value draws inwards.', scalar),
    center: described('Default: the origin.', v.optional(vector)),
    axis: described(
      'With this, the push is away from the line through the centre. Default: away from the centre itself.',
      v.optional(vector),
    ),
  },
  (keys, { position }) => {
    const offset =
      keys.config.axis === undefined
        ? minus(position, keys.vector('center'))
        : axisOf(keys).offsetOf(position);
    return { acceleration: times(normalize(offset), keys.number('value')) };
  },
);
