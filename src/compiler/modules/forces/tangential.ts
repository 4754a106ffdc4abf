import * as v from 'valibot';
import { cross, normalize, times } from '../../ir/library/vector.js';
import { described } from '../schema.js';
import { scalar } from '../values/schema.js';
import { AXIS_KEYS, axisOf } from './axis.js';
import { defineForce } from './force.js';

export const tangential = defineForce(
  {
    type: described(
      'Accelerates around an axis, with the same strength at any distance. Particles spiral outwards as they gain speed.',
      v.literal('tangential'),
    ),
    value: described('Units per second².', scalar),
    ...AXIS_KEYS,
  },
  (keys, { position }) => {
    const { direction, offsetOf } = axisOf(keys);
    return { acceleration: times(normalize(cross(direction, offsetOf(position))), keys.number('value')) };
  },
);
