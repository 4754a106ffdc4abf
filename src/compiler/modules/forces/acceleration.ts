import * as v from 'valibot';
import { described } from '../schema.js';
import { vector } from '../values/schema.js';
import { defineForce } from './force.js';

export const acceleration = defineForce(
  {
    type: described(
      "Accelerates along the effect's own axes, which turn with the instance.",
      v.literal('acceleration'),
    ),
    value: described('Units per second². It can vary with the position, such as `"-4 * position"`.', vector),
  },
  (keys) => ({ acceleration: keys.vector('value') }),
);
