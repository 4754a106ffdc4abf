import * as v from 'valibot';
import { mul, sub } from '../../ir/builder.js';
import { around } from '../../ir/library/sphere.js';
import { described } from '../schema.js';
import { magnitude } from '../values/schema.js';
import { layoutOf, reachOf, ROUND_KEYS, turnOf } from './round.js';
import { defineShape } from './shape.js';
import { sampleShares } from './spacing.js';

export const cylinder = defineShape(
  {
    type: described(
      'Emits from inside a cylinder, away from the y axis. Its surface is the side, with no caps.',
      v.literal('cylinder'),
    ),
    radius: described("The cylinder's radius. Default: 1.", v.optional(magnitude)),
    height: described('The full height, along y. Default: 1.', v.optional(magnitude)),
    ...ROUND_KEYS,
  },
  (keys, context) => {
    const labels = ['turn', 'height', ...(keys.config.fill === 'surface' ? [] : ['depth'])];
    const [turn, level, depth = 1] = sampleShares(keys, context, labels, layoutOf(keys));
    const [x, z] = around(turnOf(keys, turn));
    const radius = keys.number('radius', 1);
    const distance = mul(radius, reachOf(keys, radius, depth, 2));
    const y = mul(keys.number('height', 1), sub(level, 0.5));
    return { point: [mul(x, distance), y, mul(z, distance)], direction: [x, 0, z] };
  },
);
