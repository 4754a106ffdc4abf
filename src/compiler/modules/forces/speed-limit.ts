import * as v from 'valibot';
import { described } from '../schema.js';
import { magnitude } from '../values/schema.js';
import { defineForce } from './force.js';

export const speedLimit = defineForce(
  {
    type: described(
      'Caps the speed and keeps the direction. `orbit` and `speedOverLife` come on top of it.',
      v.literal('speedLimit'),
    ),
    value: described('The highest speed, in units per second.', magnitude),
  },
  (keys) => ({ speedLimit: keys.number('value') }),
);
