import * as v from 'valibot';
import { described } from '../schema.js';
import { color } from '../values/schema.js';
import { defineMaterial } from './material.js';

export const shade = defineMaterial(
  'color',
  {
    type: described("Sets each pixel's colour with an expression.", v.literal('shade')),
    value: described(
      'The colour, in sRGB with straight alpha, such as `"color * sample(mask, uv)"`. It can use `uv`, `texel`, `color` and `normal`.',
      color,
    ),
  },
  (keys) => ({ color: keys.color('value') }),
);
