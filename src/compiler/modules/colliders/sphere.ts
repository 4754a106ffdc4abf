import * as v from 'valibot';
import { add, and, atMost, div, less, max, mul, neg, or, select, sqrt, sub } from '../../ir/builder.js';
import type { Bool, F32 } from '../../ir/graph.js';
import { choose, dot, length, minus, normalize, plus, times } from '../../ir/library/vector.js';
import type { Vector } from '../../ir/library/vector.js';
import { described } from '../schema.js';
import { magnitude } from '../values/schema.js';
import { BODY_KEYS, collide, defineCollider, skinAt, type Contact } from './collider.js';

/** Where a move from `start`, which is measured from the centre, enters the sphere or leaves it. */
function crossing(start: Vector, move: Vector, radius: F32, leaves: boolean): { crosses: Bool; share: F32 } {
  // Working from the closest approach keeps the digits that the quadratic formula loses on a long move.
  const distance = max(length(move), 1e-12);
  const heading = times(move, div(1, distance));
  const closest = neg(dot(start, heading));
  const miss = plus(start, times(heading, closest));
  const depth = sub(mul(radius, radius), dot(miss, miss));
  const share = div((leaves ? add : sub)(closest, sqrt(max(depth, 0))), distance);
  // For a start on the surface, rounding may put the entry point just behind it.
  const isAhead = leaves ? atMost(0, share) : less(0, closest);
  const crosses = and(less(0, depth), and(isAhead, atMost(share, 1)));
  return { crosses, share: select(crosses, max(share, 0), 0) };
}

export const sphere = defineCollider(
  {
    type: described('A solid ball, or a round container.', v.literal('sphere')),
    radius: described('Default: 1.', v.optional(magnitude)),
    ...BODY_KEYS,
  },
  (keys, sweep) =>
    collide(keys, sweep, keys.config.space, (from, to, anchor): Contact => {
      const center = minus(keys.vector('center'), anchor);
      const radius = max(keys.number('radius', 1), 0);
      const [start, move, end] = [minus(from, center), minus(to, from), minus(to, center)];
      // A particle that slides round the inside is on the wall already, and has no skin to cross first.
      const { crosses, share } = keys.config.inside
        ? crossing(start, move, sub(radius, mul(skinAt(from, sweep.from, [radius]), 2)), true)
        : crossing(start, move, radius, false);
      const reached = plus(start, times(move, share));
      const outwards = choose(less(1e-24, dot(reached, reached)), normalize(reached), [0, 1, 0]);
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
