import * as v from 'valibot';
import { iadd } from '../../ir/builder.js';
import type { U32 } from '../../ir/graph.js';
import { minus, times, type Vector } from '../../ir/library/vector.js';
import { hashText } from '../../math/hash.js';
import type { Keys } from '../keys.js';
import { described, type Shaped } from '../schema.js';
import { scalar, vector } from '../values/schema.js';
import type { Subject } from './force.js';

export const FIELD_KEYS = {
  frequency: described('Eddies to a unit. Default: 1.', v.optional(scalar)),
  scroll: described(
    'The velocity at which the field drifts. Like `time`, the drift starts over each hour. Default: it stands still.',
    v.optional(vector),
  ),
};

/** Where a particle lies in a random field, and the bits that tell this field from any other. */
export function placeInField(
  keys: Pick<Keys<Shaped<typeof FIELD_KEYS>>, 'number' | 'vector' | 'place'>,
  { position, time, emitterKey }: Subject,
): [point: Vector, salt: U32] {
  return [
    times(minus(position, times(keys.vector('scroll'), time)), keys.number('frequency', 1)),
    iadd(emitterKey, hashText(keys.place.stream)),
  ];
}
