import * as v from 'valibot';
import { described } from '../schema.js';
import { transformSchema } from '../transform-key.js';
import { magnitude } from '../values/schema.js';

/** The keys that any shape may have. They act in this order. */
export const ADJUSTING_KEYS = {
  outward: described(
    "From 0 to 1: tilts the direction away from the shape's origin. Default: 0.",
    v.optional(magnitude),
  ),
  randomDirection: described(
    'From 0 to 1: mixes the direction with a random one. Default: 0.',
    v.optional(magnitude),
  ),
  spread: described(
    'Varies the direction at random, by up to this many degrees. Default: 0.',
    v.optional(magnitude),
  ),
  transform: described(
    'Moves, rotates and scales the shape only. It does not change speeds, forces or sizes.',
    v.optional(transformSchema),
  ),
};
