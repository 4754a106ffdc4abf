import * as v from 'valibot';
import { add, div, max, mul, sqrt } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import { log } from '../../ir/library/exponential.js';
import { dot, minus, times, type Vector } from '../../ir/library/vector.js';
import { choice, described } from '../schema.js';
import { magnitude, scalar, vector } from '../values/schema.js';
import { defineForce } from './force.js';

/** What divides the offset to the centre, from the square of the distance. */
const DIVISORS = {
  none: (square: F32) => sqrt(square),
  inverse: (square: F32) => square,
  inverseSquare: (square: F32) => mul(square, sqrt(square)),
};

/** The potential of each, for a `value` of 1. */
const POTENTIALS = {
  none: (square: F32) => sqrt(square),
  inverse: (square: F32) => mul(log(square), 0.5),
  inverseSquare: (square: F32) => div(-1, sqrt(square)),
};

/** The strongest pull of each, for a `value` of 1, from the square of the softness. */
const STRONGEST = {
  none: () => 1,
  inverse: (core: F32) => div(0.5, sqrt(core)),
  inverseSquare: (core: F32) => div(0.385, core),
};

export const attractor = defineForce(
  {
    type: described('Pulls towards a point, or pushes away from it.', v.literal('attractor')),
    value: described(
      'The acceleration at a distance of 1, in units per second². A negative value repels.',
      scalar,
    ),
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
    const center = keys.vector('center');
    const softness = keys.number('softness', 0.1);
    const value = keys.number('value');
    const { falloff = 'none' } = keys.config;
    const core = max(mul(softness, softness), 1e-12);
    const squareAt = (point: Vector): F32 => add(dot(minus(center, point), minus(center, point)), core);
    const pull = div(value, DIVISORS[falloff](squareAt(position)));
    return {
      acceleration: times(minus(center, position), pull),
      strongest: () => times([1, 1, 1], mul(value, STRONGEST[falloff](core))),
      spring: {
        here: pull,
        highest: div(value, DIVISORS[falloff](core)),
        potentialAt: (point) => mul(value, POTENTIALS[falloff](squareAt(point))),
      },
    };
  },
);
