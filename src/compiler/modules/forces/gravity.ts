import * as v from 'valibot';
import { described } from '../schema.js';
import { vector } from '../values/schema.js';
import { defineForce } from './force.js';

export const gravity = defineForce(
  {
    type: described(
      "Accelerates along the world's axes, however the instance is turned.",
      v.literal('gravity'),
    ),
    value: described('Units per second², such as `[0, -9.8, 0]`.', vector),
  },
  (keys) => ({ worldAcceleration: keys.vector('value') }),
);
