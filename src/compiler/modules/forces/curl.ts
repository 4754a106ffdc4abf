import * as v from 'valibot';
import { curlNoise, flatCurlNoise } from '../../ir/library/curl-noise.js';
import { times } from '../../ir/library/vector.js';
import { described, flag } from '../schema.js';
import { scalar } from '../values/schema.js';
import { FIELD_KEYS, placeInField } from './field.js';
import { defineForce } from './force.js';

export const curl = defineForce(
  {
    type: described(
      'Pushes through random eddies that have no sources or sinks. With a `drag`, particles stream along them like smoke.',
      v.literal('curl'),
    ),
    value: described('The typical push (its root mean square), in units per second².', scalar),
    ...FIELD_KEYS,
    flat: described('The eddies turn in x and y alone, for a 2D effect. Default: false.', v.optional(flag())),
  },
  (keys, subject) => {
    const field = (keys.config.flat ? flatCurlNoise : curlNoise)(...placeInField(keys, subject));
    return { acceleration: times(field, keys.number('value')), isRandom: true };
  },
);
