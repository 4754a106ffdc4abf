import * as v from 'valibot';
import { add, div, floor, max, mul, sub } from '../../ir/builder.js';
import { described } from '../schema.js';
import { magnitude } from '../values/schema.js';
import { defineMaterial } from './material.js';

export const posterize = defineMaterial(
  'color',
  {
    type: described(
      'Rounds red, green, blue and alpha to a few levels, for a toon look.',
      v.literal('posterize'),
    ),
    value: described('The number of levels for each channel, at least 2. Default: 4.', v.optional(magnitude)),
  },
  (keys, { base }) => {
    const steps = max(1, sub(floor(keys.number('value', 4)), 1));
    return { base: base.map((channel) => div(floor(add(mul(channel, steps), 0.5)), steps)) };
  },
);
