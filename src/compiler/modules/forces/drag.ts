import * as v from 'valibot';
import { described } from '../schema.js';
import { scalar } from '../values/schema.js';
import { defineForce } from './force.js';

export const drag = defineForce(
  {
    type: described('Slows a particle in proportion to its speed.', v.literal('drag')),
    value: described(
      'The strength of the drag. At 1, a particle loses 63% of its speed each second: the speed falls as exp(-value × age).',
      scalar,
    ),
  },
  (keys) => ({ drag: keys.number('value') }),
);
