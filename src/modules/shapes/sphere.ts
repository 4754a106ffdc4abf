import * as v from 'valibot';
import { mul } from '../../ir/builder.js';
import { pow } from '../../ir/library/exponential.js';
import { mix } from '../../ir/library/scalar.js';
import { times } from '../../ir/library/vector.js';
import { described } from '../schema.js';
import { magnitude } from '../values/schema.js';
import { defineShape, onSphere } from './shape.js';

export const sphere = defineShape(
  {
    type: described('Starts anywhere in a ball, heading away from its centre.', v.literal('sphere')),
    radius: described("The ball's radius. Default: 1.", v.optional(magnitude)),
  },
  (keys) => {
    const direction = onSphere(mix(-1, 1, keys.random('height')), keys.random('turn'));
    return {
      point: times(direction, mul(keys.number('radius', 1), pow(keys.random('depth'), 1 / 3))),
      direction,
    };
  },
);
