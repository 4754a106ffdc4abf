import * as v from 'valibot';
import { curlNoise, FLAT_PEAK, flatCurlNoise, PEAK } from '../../ir/library/curl-noise.js';
import { times } from '../../ir/library/vector.js';
import { described, flag } from '../schema.js';
import { scalar } from '../values/schema.js';
import { FIELD_KEYS, placeInField } from './noise-field.js';
import { defineForce } from './force.js';

export const curl = defineForce(
  {
    type: described(
      'Swirls particles in random eddies, without bunching them together. With a `drag`, they flow like smoke.',
      v.literal('curl'),
    ),
    value: described('The typical push (its root mean square), in units per second².', scalar),
    ...FIELD_KEYS,
    flat: described('Keeps the motion in the xy plane, for a 2D effect. Default: false.', v.optional(flag())),
  },
  (keys, subject) => {
    const field = (keys.config.flat ? flatCurlNoise : curlNoise)(...placeInField(keys, subject));
    const value = keys.number('value');
    return {
      acceleration: times(field, value),
      strongest: () => times(keys.config.flat ? [FLAT_PEAK, FLAT_PEAK, 0] : [PEAK, PEAK, PEAK], value),
      isRandom: true,
    };
  },
);
