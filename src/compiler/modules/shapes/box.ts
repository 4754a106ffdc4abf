import * as v from 'valibot';
import { mul, sub } from '../../ir/builder.js';
import { choice, described } from '../schema.js';
import { extent3 } from '../values/schema.js';
import { defineShape, UP } from './shape.js';
import { sampleShares, SPACING_KEYS } from './spacing.js';
import { lazy } from '../../lazy.js';

export const boxSides = lazy(() => import('./sides.js'));

const AXES = [0, 1, 2];

export const box = defineShape(
  {
    type: described(
      'Emits upwards from inside a box, or straight outwards from its surface.',
      v.literal('box'),
    ),
    size: described(
      'The full width, height and depth, or one number for a cube. Default: 1.',
      v.optional(extent3),
    ),
    fill: described(
      '`"volume"` (the default), `"surface"`, or its twelve `"edges"`, from which particles head up.',
      v.optional(choice('fill', ['volume', 'surface', 'edges'])),
    ),
    ...SPACING_KEYS,
  },
  (keys, context) => {
    const given = keys.sized('size', [1, 3], [1]);
    const size = AXES.map((i) => given[i] ?? given[0]);
    if (keys.config.fill === 'edges')
      return { point: boxSides().onEdges(size, sampleShares(keys, context, ['along'])[0]), direction: UP };
    if (keys.config.fill !== 'surface') {
      const point = sampleShares(keys, context, ['x', 'y', 'z']).map((share, i) =>
        mul(size[i], sub(share, 0.5)),
      );
      return { point, direction: UP };
    }
    const [face, along] = sampleShares(keys, context, ['face', 'along']);
    return boxSides().onFaces(size, face, along);
  },
);
