import * as v from 'valibot';
import { mul } from '../../ir/builder.js';
import { mix } from '../../ir/library/scalar.js';
import { times } from '../../ir/library/vector.js';
import type { Keys } from '../keys.js';
import { onSphere } from '../../ir/library/sphere.js';
import { described, type Shaped } from '../schema.js';
import { magnitude } from '../values/schema.js';
import { defineShape, type ShapeContext, type Start } from './shape.js';
import { reachOf, ROUND_KEYS, turnOf } from './round.js';
import { sampleShares } from './spacing.js';

const BALL_KEYS = {
  radius: described("The ball's radius. Default: 1.", v.optional(magnitude)),
  ...ROUND_KEYS,
};

type BallKeys = Pick<
  Keys<Shaped<typeof BALL_KEYS>>,
  'config' | 'number' | 'numberUpTo' | 'random' | 'refuse'
>;

/** The part of a ball whose directions have a y of `lowest` or more. */
function inBall(keys: BallKeys, context: ShapeContext, lowest: number): Start {
  const isSurface = keys.config.fill === 'surface';
  const [height, turn, depth] = sampleShares(keys, context, [
    'height',
    'turn',
    ...(isSurface ? [] : ['depth']),
  ]);
  const direction = onSphere(mix(lowest, 1, height), turnOf(keys, turn));
  const radius = keys.number('radius', 1);
  const distance = mul(radius, isSurface ? 1 : reachOf(keys, radius, depth, 3));
  return { point: times(direction, distance), direction };
}

export const sphere = defineShape(
  {
    type: described('Emits from inside a ball, away from its centre.', v.literal('sphere')),
    ...BALL_KEYS,
  },
  (keys, context) => inBall(keys, context, -1),
);

export const hemisphere = defineShape(
  {
    type: described(
      'Emits from the upper half of a ball, away from its centre. Its surface is the dome.',
      v.literal('hemisphere'),
    ),
    ...BALL_KEYS,
  },
  (keys, context) => inBall(keys, context, 0),
);
