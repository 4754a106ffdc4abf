import * as v from 'valibot';
import { add, div, max, mul, sqrt } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import { dot, minus, times } from '../../ir/library/vector.js';
import { choice, described } from '../schema.js';
import { magnitude, scalar, vector } from '../values/schema.js';
import { defineForce } from './force.js';

/** What divides the offset to the centre, from the square of the distance. */
const DIVISORS = {
  none: (square: F32) => sqrt(square),
  inverse: (square: F32) => square,
  inverseSquare: (square: F32) => mul(square, sqrt(square)),
};

export const attractor = defineForce(
  {
    type: described('Pulls towards a point, or pushes away from it.', v.literal('attractor')),
    value: described('Units per second², at a distance of 1. A negative value repels.', scalar),
    center: described('The point. Default: the origin.', v.optional(vector)),
    falloff: described(
      'How the pull weakens with distance: `"none"` (the default), `"inverse"`, or `"inverseSquare"` as a planet\'s does.',
      v.optional(choice('falloff', ['none', 'inverse', 'inverseSquare'])),
    ),
    softness: described(
      'Within about this distance the pull fades to nothing, so that no particle is flung from the centre. Default: 0.1.',
      v.optional(magnitude),
    ),
  },
  (keys, { position }) => {
    const offset = minus(keys.vector('center'), position);
    const softness = keys.number('softness', 0.1);
    const square = add(dot(offset, offset), max(mul(softness, softness), 1e-12));
    const divisor = DIVISORS[keys.config.falloff ?? 'none'](square);
    return { acceleration: times(offset, div(keys.number('value'), divisor)) };
  },
);
