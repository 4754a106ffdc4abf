import * as v from 'valibot';
import { iadd, mul } from '../../ir/builder.js';
import { noise } from '../../ir/library/noise.js';
import { minus, times } from '../../ir/library/vector.js';
import { hashText } from '../../math/hash.js';
import { described } from '../schema.js';
import { extent3, scalar, vector } from '../values/schema.js';
import { defineForce } from './force.js';

export const turbulence = defineForce(
  {
    type: described(
      'Pushes through a smooth random field, which differs with the seed.',
      v.literal('turbulence'),
    ),
    value: described('The strongest push, in units per second²: one number, or one for each axis.', extent3),
    frequency: described('Eddies to a unit. Default: 1.', v.optional(scalar)),
    scroll: described(
      'The velocity at which the field drifts. Default: it stands still.',
      v.optional(vector),
    ),
  },
  (keys, { position, time, emitterKey }) => {
    const strength = keys.sized('value', [1, 3], [0]);
    const point = times(minus(position, times(keys.vector('scroll'), time)), keys.number('frequency', 1));
    const field = noise(point, iadd(emitterKey, hashText(keys.place.stream)));
    return { acceleration: field.map((push, axis) => mul(push, strength[axis] ?? strength[0])) };
  },
);
