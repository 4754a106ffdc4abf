import * as v from 'valibot';
import { mul } from '../../ir/builder.js';
import { noiseCode } from '../../language/functions.js';
import { described } from '../schema.js';
import { extent3 } from '../values/schema.js';
import { FIELD_KEYS, placeInField } from './noise-field.js';
import { defineForce } from './force.js';

export const turbulence = defineForce(
  {
    type: described(
      'Pushes particles in random directions that vary smoothly from place to place.',
      v.literal('turbulence'),
    ),
    value: described('The strongest push, in units per second²: one number, or one for each axis.', extent3),
    ...FIELD_KEYS,
  },
  (keys, subject) => {
    const strength = keys.sized('value', [1, 3], [0]);
    const field = noiseCode().noise(...placeInField(keys, subject));
    return {
      acceleration: field.map((push, axis) => mul(push, strength[axis] ?? strength[0])),
      isRandom: true,
    };
  },
);
