import * as v from 'valibot';
import { saturate } from '../../ir/library/scalar.js';
import { described } from '../schema.js';
import { scalar } from '../values/schema.js';
import { defineMaterial } from './material.js';

export const additive = defineMaterial(
  'output',
  {
    type: described(
      'Blends between covering what is behind and adding light to it. It needs `"blend": "alpha"`.',
      v.literal('additive'),
    ),
    value: described('0 covers, and 1 only adds. Default: 0.5.', v.optional(scalar)),
  },
  (keys, { blend }) => {
    if (blend !== 'alpha') keys.refuse([], `"additive" needs "blend": "alpha", but the blend is "${blend}"`);
    return { additive: saturate(keys.number('value', 0.5)) };
  },
);
