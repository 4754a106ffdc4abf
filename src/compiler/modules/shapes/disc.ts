import * as v from 'valibot';
import { mul, sqrt } from '../../ir/builder.js';
import { times } from '../../ir/library/vector.js';
import { around } from '../../ir/library/sphere.js';
import { described } from '../schema.js';
import { magnitude } from '../values/schema.js';
import { defineShape } from './shape.js';
import { draw, FILL_KEYS, LOOP } from './spacing.js';

export const disc = defineShape(
  {
    type: described(
      'Starts anywhere in a disc in the xy plane, heading away from its centre.',
      v.literal('disc'),
    ),
    radius: described("The disc's radius. Default: 1.", v.optional(magnitude)),
    ...FILL_KEYS,
  },
  (keys, context) => {
    const [depth, turn] =
      keys.config.fill === 'surface'
        ? [1, ...draw(keys, context, ['turn'], LOOP)]
        : draw(keys, context, ['depth', 'turn']);
    const direction = [...around(turn), 0];
    return { point: times(direction, mul(keys.number('radius', 1), sqrt(depth))), direction };
  },
);
