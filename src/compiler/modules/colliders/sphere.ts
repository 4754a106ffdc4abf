import * as v from 'valibot';
import { and, div, less, max, mul, or } from '../../ir/builder.js';
import { dot, minus, plus, times, type Vector } from '../../ir/library/vector.js';
import { described } from '../schema.js';
import { magnitude } from '../values/schema.js';
import { BODY_KEYS, collide, defineCollider, type Contact } from './collider.js';
import { poseOf, withMargin } from './pose.js';
import { crossing, outwardsOf, withinSkin } from './round.js';

export const sphere = defineCollider(
  {
    type: described('A solid ball, or a container with `inside`.', v.literal('sphere')),
    radius: described('Default: 1.', v.optional(magnitude)),
    ...BODY_KEYS,
  },
  (keys, sweep) =>
    collide(keys, sweep, keys.config.space, (from, to, anchor): Contact => {
      const { center } = poseOf(keys, anchor);
      const radius = withMargin(keys, max(keys.number('radius', 1), 0));
      const [start, move, end] = [minus(from, center), minus(to, from), minus(to, center)];
      const { crosses, share } = keys.config.inside
        ? crossing(start, move, withinSkin(radius, from, sweep.from), true)
        : crossing(start, move, radius, false);
      const outwards = outwardsOf(plus(start, times(move, share)), [0, 1, 0]);
      // A large sphere rounds coarsely even where its surface lies near the origin.
      const pointAt = (side: number): Vector => plus(center, times(outwards, mul(radius, 1 + side * 5e-7)));
      if (keys.config.inside) {
        return {
          touches: less(mul(radius, radius), dot(end, end)),
          share,
          point: pointAt(-1),
          normal: times(outwards, -1),
          isConcave: true,
          curvature: div(1, max(radius, 1e-6)),
        };
      }
      const startsInside = less(dot(start, start), mul(radius, radius));
      const touches = and(or(crosses, startsInside), less(dot(end, outwards), radius));
      return { touches, share, point: pointAt(1), normal: outwards };
    }),
);
