import * as v from 'valibot';
import { abs, add, div, equal, floor, less, mul, neg, not, select, sub, traceMap } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import { mix, saturate } from '../../ir/library/scalar.js';
import type { Vector } from '../../ir/library/vector.js';
import { described } from '../schema.js';
import { collide, defineCollider, RESPONSE_KEYS } from './collider.js';

export const map = defineCollider(
  {
    type: described(
      "The walls of a tile map, as reported by the world's `isSolid`. The emitter then runs on the CPU.",
      v.literal('map'),
    ),
    ...RESPONSE_KEYS,
  },
  (keys, sweep) =>
    collide(
      keys,
      sweep,
      'world',
      (worldFrom, worldTo) => {
        const mirror = ([x, y, z]: Vector): Vector => [x, mul(y, sweep.ySign), z];
        const [from, to] = [mirror(worldFrom), mirror(worldTo)];
        const crossings = traceMap(from[0], from[1], to[0], to[1]);
        const isAcrossX = less(0, crossings);
        const [start, end] = [from, to].map(([x, y]) => select(isAcrossX, x, y));
        const heading = select(less(start, end), 1, -1);
        const face = add(add(floor(start), mul(heading, abs(crossings))), select(less(start, end), 0, 1));
        const share = saturate(div(sub(face, start), sub(end, start)));
        const along = (axis: number): F32 => mix(from[axis], to[axis], share);
        return {
          touches: not(equal(crossings, 0)),
          share,
          point: mirror([select(isAcrossX, face, along(0)), select(isAcrossX, along(1), face), along(2)]),
          normal: mirror([select(isAcrossX, neg(heading), 0), select(isAcrossX, 0, neg(heading)), 0]),
          isConcave: true,
        };
      },
      true,
    ),
);
