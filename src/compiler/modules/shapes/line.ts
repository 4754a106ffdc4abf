import * as v from 'valibot';
import { and, equal, sub } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import { mix } from '../../ir/library/scalar.js';
import { choose, normalize, type Vector } from '../../ir/library/vector.js';
import { described } from '../schema.js';
import { vector } from '../values/schema.js';
import { defineShape, UP, type Start } from './shape.js';
import { sampleShares, SPACING_KEYS, SWEEP_KEY, swept } from './spacing.js';

/** Heads to the segment's left in the xy plane, or up where it has no left. */
export function onSegment(from: Vector, to: Vector, share: F32): Start {
  const left = [sub(from[1], to[1]), sub(to[0], from[0]), 0];
  return {
    point: from.map((x, i) => mix(x, to[i], share)),
    direction: choose(and(equal(left[0], 0), equal(left[1], 0)), UP, normalize(left)),
  };
}

export const line = defineShape(
  {
    type: described(
      'Emits from a straight line, towards its left side in the xy plane. A line that runs from left to right emits upwards.',
      v.literal('line'),
    ),
    from: described('One end. Default: `[-0.5, 0, 0]`.', v.optional(vector)),
    to: described('The other end. Default: `[0.5, 0, 0]`.', v.optional(vector)),
    ...SWEEP_KEY,
    ...SPACING_KEYS,
  },
  (keys, context) => {
    const [along] = sampleShares(keys, context, ['along'], { isClosed: 0 });
    return onSegment(keys.vector('from', [-0.5, 0, 0]), keys.vector('to', [0.5, 0, 0]), swept(keys, along));
  },
);
