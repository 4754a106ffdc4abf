import * as v from 'valibot';
import { iadd, neg, sub } from '../../ir/builder.js';
import type { U32 } from '../../ir/graph.js';
import type { Vector } from '../../ir/library/vector.js';
import { partsOf, wide, wideMul } from '../../ir/library/wide.js';
import { hashText } from '../../../math/hash.js';
import type { Keys } from '../keys.js';
import { described, type Shaped } from '../schema.js';
import { scalar, vector } from '../values/schema.js';
import type { Subject } from './force.js';

export const FIELD_KEYS = {
  frequency: described(
    'The number of swirls per unit. Higher values give finer detail. Default: 1.',
    v.optional(scalar),
  ),
  scroll: described(
    'Moves the noise pattern at this velocity. Default: it stands still.',
    v.optional(vector),
  ),
};

/** Where a particle lies in a random field, and the bits that tell this field from any other. */
export function placeInField(
  keys: Pick<Keys<Shaped<typeof FIELD_KEYS>>, 'number' | 'vector' | 'place'>,
  { position, time, emitterKey }: Subject,
): [point: Vector, salt: U32] {
  const frequency = keys.number('frequency', 1);
  const point = keys.vector('scroll').map((speed, axis) => {
    const drift = wideMul(speed, time);
    const { head, tail } = partsOf(drift) ?? { head: 0, tail: drift };
    // With the position in the tail, the head is the same for all particles, and is worked out once.
    return wideMul(wide(sub(position[axis], drift), neg(head), sub(position[axis], tail)), frequency);
  });
  return [point, iadd(emitterKey, hashText(keys.place.stream))];
}
