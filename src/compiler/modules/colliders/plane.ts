import * as v from 'valibot';
import { div, less, select, sub } from '../../ir/builder.js';
import { transform } from '../../ir/library/matrix.js';
import { saturate } from '../../ir/library/scalar.js';
import { dot, minus, plus, times } from '../../ir/library/vector.js';
import { described } from '../schema.js';
import { vector } from '../values/schema.js';
import { collide, defineCollider, SOLID_KEYS } from './collider.js';
import { poseOf, withMargin } from './pose.js';

export const plane = defineCollider(
  {
    type: described('An endless floor or wall. Everything behind it is solid.', v.literal('plane')),
    point: described('Any point on the plane. Default: the origin.', v.optional(vector)),
    normal: described(
      'The direction that the plane faces. Particles stay on this side. Default: up.',
      v.optional(vector),
    ),
    ...SOLID_KEYS,
  },
  (keys, sweep) =>
    collide(keys, sweep, keys.config.space, (from, to, anchor) => {
      const facing = keys.direction('normal', [0, 1, 0], 'a normal');
      const { center, axes } = poseOf(keys, anchor);
      const normal = transform(axes, facing);
      const origin = plus(center, times(normal, withMargin(keys, 0)));
      const [before, after] = [from, to].map((point) => dot(minus(point, origin), normal));
      const share = select(less(0, before), saturate(div(before, sub(before, after))), 0);
      const reached = plus(from, times(minus(to, from), share));
      const point = minus(reached, times(normal, dot(minus(reached, origin), normal)));
      return { touches: less(after, 0), share, point, normal };
    }),
);
