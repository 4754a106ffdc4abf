import * as v from 'valibot';
import { div, max, mul, sub } from '../../ir/builder.js';
import { length, times } from '../../ir/library/vector.js';
import { described } from '../schema.js';
import { magnitude } from '../values/schema.js';
import { defineForce } from './force.js';

export const damping = defineForce(
  {
    type: described(
      'Slows a particle at a steady rate until it rests, as dry friction does.',
      v.literal('damping'),
    ),
    value: described('How much speed a particle loses each second.', magnitude),
  },
  (keys) => {
    const value = max(keys.number('value'), 0);
    return {
      brake(velocity, seconds) {
        const lost = mul(value, seconds);
        if (lost === 0) return velocity;
        return times(velocity, max(sub(1, div(lost, max(length(velocity), 1e-12))), 0));
      },
    };
  },
);
