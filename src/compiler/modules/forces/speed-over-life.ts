import * as v from 'valibot';
import { described } from '../schema.js';
import { magnitude } from '../values/schema.js';
import { defineForce } from './force.js';

export const speedOverLife = defineForce(
  {
    type: described(
      'Multiplies the speed that a particle would have without it, `orbit` included. A particle that it stops can resume.',
      v.literal('speedOverLife'),
    ),
    value: described('The factor, most often a curve. Below 0 it counts as 0.', magnitude),
  },
  (keys) => ({ pace: keys.number('value') }),
);
