import * as v from 'valibot';
import { max, mul, sub } from '../../ir/builder.js';
import { pow } from '../../ir/library/exponential.js';
import { mix, saturate } from '../../ir/library/scalar.js';
import { described } from '../schema.js';
import { color, magnitude } from '../values/schema.js';
import { defineMaterial } from './material.js';

export const fresnel = defineMaterial(
  'color',
  {
    type: described(
      'Colours the rim, where the surface turns away from the camera. A billboard is shaded like a ball, and a strip that faces the camera like a tube.',
      v.literal('fresnel'),
    ),
    value: described('The colour of the rim. Its alpha is its strength. Default: white.', v.optional(color)),
    power: described('Higher values make the rim thinner. Default: 3.', v.optional(magnitude)),
    inside: described(
      'Multiplies the alpha in the middle. At 0 only the rim shows, like a bubble. Default: 1.',
      v.optional(magnitude),
    ),
  },
  (keys, pixel) => {
    const rim = keys.color('value');
    const share = saturate(pow(max(1e-6, sub(1, pixel.facing())), keys.number('power', 3)));
    const rgb = [0, 1, 2].map((i) => mix(pixel.color[i], rim[i], mul(share, saturate(rim[3]))));
    return { color: [...rgb, mul(pixel.color[3], mix(keys.number('inside', 1), 1, share))] };
  },
);
