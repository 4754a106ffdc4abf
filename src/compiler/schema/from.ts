import * as v from 'valibot';
import { choice, described, either, isRecord, object, text, wholeNumber } from '../modules/schema.js';
import { scalar } from '../modules/values/schema.js';
import { MAX_PARTICLES } from '../../plan/limits.js';

const eventKeys = {
  emitter: described("The parent's name.", text()),
  on: described(
    '`spawn` runs from each birth, death or collision of a parent, at that place. With `"follow"` it rides on the parent while that lives.',
    choice('event', ['birth', 'death', 'collision', 'follow']),
  ),
  maxEvents: described(
    "How many of a parent's collisions count. With any other `on` it has no effect. Default: 1.",
    v.optional(wholeNumber(1, MAX_PARTICLES)),
  ),
};

export const fromSchema = object({
  ...eventKeys,
  maxChildren: described(
    'The most births for one event from `perDistance`, and from each rate or count that has no upper bound. With it, such a child can run on a GPU. Default: no cap.',
    v.optional(wholeNumber(1, MAX_PARTICLES)),
  ),
  inheritVelocity: described(
    "The share of the parent's velocity that a child starts with. Default: 0.",
    v.optional(scalar),
  ),
});

const forCells = object(eventKeys);
const meaningless = v.optional(v.custom<never>(() => false, 'this key has no meaning for a cell emitter'));
const particleKeys = { maxChildren: meaningless, inheritVelocity: meaningless };
const withParticleKeys = object({ ...eventKeys, ...particleKeys });

/**
 * The `from` of a cell emitter. It lacks the keys that only particle emitters have, and explains that to a file that
 * uses them.
 */
export const cellsFromSchema = either([forCells], (input) =>
  isRecord(input) && Object.keys(particleKeys).some((key) => key in input) ? withParticleKeys : forCells,
);

export type FromFile = v.InferOutput<typeof fromSchema>;
