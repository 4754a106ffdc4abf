import * as v from 'valibot';
import { mul } from '../../ir/builder.js';
import { times } from '../../ir/library/vector.js';
import { around } from '../../ir/library/sphere.js';
import { described } from '../schema.js';
import { magnitude } from '../values/schema.js';
import { defineShape } from './shape.js';
import { layoutOf, reachOf, ROUND_KEYS, turnOf } from './round.js';
import { sampleShares } from './spacing.js';

export const disc = defineShape(
  {
    type: described('Emits from a disc in the xy plane, away from its centre.', v.literal('disc')),
    radius: described("The disc's radius. Default: 1.", v.optional(magnitude)),
    ...ROUND_KEYS,
  },
  (keys, context) => {
    const [depth, turn] =
      keys.config.fill === 'surface'
        ? [1, ...sampleShares(keys, context, ['turn'], layoutOf(keys))]
        : sampleShares(keys, context, ['depth', 'turn']);
    const direction = [...around(turnOf(keys, turn)), 0];
    const radius = keys.number('radius', 1);
    return { point: times(direction, mul(radius, reachOf(keys, radius, depth, 2))), direction };
  },
);
