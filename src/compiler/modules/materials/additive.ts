import * as v from 'valibot';
import { saturate } from '../../ir/library/scalar.js';
import { described } from '../schema.js';
import { scalar } from '../values/schema.js';
import { defineMaterial } from './material.js';

export const additive = defineMaterial(
  'output',
  {
    type: described(
      'Mixes alpha blending with additive blending, so that a glow still shows on a bright background. It needs `"blend": "alpha"`.',
      v.literal('additive'),
    ),
    value: described(
      'At 0 the particle is alpha-blended, and at 1 it is purely additive. Default: 0.5.',
      v.optional(scalar),
    ),
  },
  (keys, { blend }) => {
    if (blend !== 'alpha') keys.refuse([], `"additive" needs "blend": "alpha", but the blend is "${blend}"`);
    return { additive: saturate(keys.number('value', 0.5)) };
  },
);
