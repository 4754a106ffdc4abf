import * as v from 'valibot';
import { described } from '../schema.js';
import { magnitude } from '../values/schema.js';
import { defineForce } from './force.js';

export const speedOverLife = defineForce(
  {
    type: described(
      'Multiplies the speed of a particle, including that from `orbit`. At 0 the particle pauses, and it moves on when the factor rises again.',
      v.literal('speedOverLife'),
    ),
    value: described('The factor, most often a curve. Below 0 it counts as 0.', magnitude),
  },
  (keys) => ({ pace: keys.number('value') }),
);
