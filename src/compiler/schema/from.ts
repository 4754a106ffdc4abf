import * as v from 'valibot';
import { choice, described, either, isRecord, object, text, wholeNumber } from '../modules/schema.js';
import { scalar } from '../modules/values/schema.js';
import { MAX_PARTICLES } from '../../plan/limits.js';

const eventKeys = {
  emitter: described("The parent's name.", text()),
  on: described(
    'The parent event that starts this emitter, at the place where it happens. With `"follow"`, it emits from the moving parent for as long as that lives.',
    choice('event', ['birth', 'death', 'collision', 'follow']),
  ),
  maxEvents: described(
    'With `"on": "collision"`, how many of each parent\'s collisions start this emitter. Default: 1.',
    v.optional(wholeNumber(1, MAX_PARTICLES)),
  ),
};

export const fromSchema = object({
  ...eventKeys,
  maxChildren: described(
    'Limits the children of one parent event, when they come from `perDistance` or from a rate or count with no upper bound. Such an emitter needs this to run on a GPU. Default: no cap.',
    v.optional(wholeNumber(1, MAX_PARTICLES)),
  ),
  inheritVelocity: described(
    "The fraction of the parent's velocity that a child starts with. Default: 0.",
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
