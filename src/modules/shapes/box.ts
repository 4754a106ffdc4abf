import * as v from 'valibot';
import { mul, sub } from '../../ir/builder.js';
import { described } from '../schema.js';
import { extent3 } from '../values/schema.js';
import { defineShape, UP } from './shape.js';

export const box = defineShape(
  {
    type: described('Starts anywhere in a box about the origin, heading up.', v.literal('box')),
    size: described(
      'The full width, height and depth, or one number for a cube. Default: 1.',
      v.optional(extent3),
    ),
  },
  (keys) => {
    const size = keys.sized('size', [1, 3], [1]);
    const point = ['x', 'y', 'z'].map((axis, i) => mul(size[i] ?? size[0], sub(keys.random(axis), 0.5)));
    return { point, direction: UP };
  },
);
