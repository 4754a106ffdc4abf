import * as v from 'valibot';
import { abs, mul, neg, sub } from '../../ir/builder.js';
import { described } from '../schema.js';
import { extent2 } from '../values/schema.js';
import { defineShape, UP } from './shape.js';
import { onSides } from './sides.js';
import { sampleShares, FILL_KEYS, LOOP } from './spacing.js';

export const rectangle = defineShape(
  {
    type: described(
      'Emits upwards from a rectangle in the xy plane, or straight outwards from its outline.',
      v.literal('rectangle'),
    ),
    size: described(
      'The full width and height, or one number for a square. Default: 1.',
      v.optional(extent2),
    ),
    ...FILL_KEYS,
  },
  (keys, context) => {
    const [width, height = width] = keys.sized('size', [1, 2], [1]).map((side) => abs(side));
    if (keys.config.fill !== 'surface') {
      const [x, y] = sampleShares(keys, context, ['x', 'y']);
      return { point: [mul(width, sub(x, 0.5)), mul(height, sub(y, 0.5)), 0], direction: UP };
    }
    return onSides(
      [
        {
          extent: height,
          at: (y) => ({ point: [mul(width, 0.5), mul(height, y), 0], direction: [1, 0, 0] }),
        },
        { extent: width, at: (x) => ({ point: [mul(width, neg(x)), mul(height, 0.5), 0], direction: UP }) },
      ],
      sampleShares(keys, context, ['along'], LOOP)[0],
    );
  },
);
