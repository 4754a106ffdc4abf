import * as v from 'valibot';
import { times } from '../../ir/library/vector.js';
import { choice, described } from '../schema.js';
import { vector } from '../values/schema.js';
import { defineForce } from './force.js';

export const velocity = defineForce(
  {
    type: described(
      'Carries a particle along, on top of its own motion. No drag or limit acts on this.',
      v.literal('velocity'),
    ),
    value: described('Units per second: a curve, say, or a flow such as `"curlNoise(position)"`.', vector),
    space: described(
      '`"local"` (the default): along the effect\'s own axes. `"world"`: along the world\'s, like gravity.',
      v.optional(choice('space', ['local', 'world'])),
    ),
  },
  (keys, { fromWorld }) => {
    const value = keys.vector('value');
    const inWorld = keys.config.space === 'world' ? value : undefined;
    const own = inWorld ? fromWorld(value) : value;
    return { current: { velocity: own, inWorld, carry: (_, seconds) => times(own, seconds) } };
  },
);
