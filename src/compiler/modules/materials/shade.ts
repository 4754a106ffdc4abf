import * as v from 'valibot';
import { described } from '../schema.js';
import { color } from '../values/schema.js';
import { defineMaterial } from './material.js';

export const shade = defineMaterial(
  'color',
  {
    type: described("Gives the pixel's colour by an expression.", v.literal('shade')),
    value: described(
      'sRGB with straight alpha, such as `"color * sample(mask, uv)"`. It sees `uv`, `texel`, `color` and `normal`.',
      color,
    ),
  },
  (keys) => ({ color: keys.color('value') }),
);
