import * as v from 'valibot';
import { times } from '../../ir/library/vector.js';
import { choice, described } from '../schema.js';
import { magnitude, vector } from '../values/schema.js';
import { defineForce } from './force.js';

export const wind = defineForce(
  {
    type: described('Drags a particle towards the velocity of the air.', v.literal('wind')),
    value: described("The air's velocity, in units per second.", vector),
    drag: described(
      'How quickly a particle takes on the velocity of the air. The difference falls as exp(-drag × age). Default: 1.',
      v.optional(magnitude),
    ),
    space: described(
      '`"world"` (the default): along the world\'s axes, like gravity. `"local"`: along the effect\'s own.',
      v.optional(choice('space', ['local', 'world'])),
    ),
  },
  (keys) => {
    const drag = keys.number('drag', 1);
    const push = times(keys.vector('value'), drag);
    return keys.config.space === 'local' ? { drag, acceleration: push } : { drag, worldAcceleration: push };
  },
);
