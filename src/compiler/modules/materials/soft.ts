import * as v from 'valibot';
import { div, max } from '../../ir/builder.js';
import { saturate } from '../../ir/library/scalar.js';
import { times } from '../../ir/library/vector.js';
import { described } from '../schema.js';
import { magnitude } from '../values/schema.js';
import { defineMaterial } from './material.js';

export const soft = defineMaterial(
  'output',
  {
    type: described(
      'Fades the particle out near other surfaces, so that there is no hard line where it meets the ground. It does nothing without a 3D scene.',
      v.literal('soft'),
    ),
    value: described(
      'The distance from the surface behind it over which the particle fades out. Default: 1.',
      v.optional(magnitude),
    ),
  },
  (keys, { output, gap }) => ({
    output: times(output, saturate(div(gap(), max(1e-6, keys.number('value', 1))))),
  }),
);
