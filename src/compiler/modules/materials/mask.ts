import * as v from 'valibot';
import { less } from '../../ir/builder.js';
import { mix, saturate } from '../../ir/library/scalar.js';
import { described } from '../schema.js';
import { scalar } from '../values/schema.js';
import { MAP_KEYS, redOfMap } from './maps.js';
import { defineMaterial } from './material.js';

export const mask = defineMaterial(
  'color',
  {
    type: described(
      'Multiplies the alpha by the red channel of a map. An `"opaque"` particle is cut out where that is below 0.5.',
      v.literal('mask'),
    ),
    value: described('How much of the mask applies, from 0 to 1. Default: 1.', v.optional(scalar)),
    ...MAP_KEYS,
  },
  (keys, pixel) => {
    const opacity = mix(1, redOfMap(keys, pixel), saturate(keys.number('value', 1)));
    return pixel.blend === 'opaque' ? { discard: less(opacity, 0.5) } : { opacity };
  },
);
