import * as v from 'valibot';
import { times } from '../../ir/library/vector.js';
import { choice, described } from '../schema.js';
import { vector } from '../values/schema.js';
import { defineForce } from './force.js';

export const velocity = defineForce(
  {
    type: described(
      'Adds a velocity to the particle, on top of its own motion. Drag and speed limits do not reduce it.',
      v.literal('velocity'),
    ),
    value: described(
      'The velocity, in units per second. It can be a curve, or a flow such as `"curlNoise(position)"`.',
      vector,
    ),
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
