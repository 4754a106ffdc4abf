import * as v from 'valibot';
import { FIELD_KEY } from '../fields/grid.js';
import { collideWithField } from '../fields/solid.js';
import { described } from '../schema.js';
import { defineCollider, RESPONSE_KEYS } from './collider.js';

export const sdf = defineCollider(
  {
    type: described(
      'Any solid shape, stored as a signed distance field in world coordinates.',
      v.literal('sdf'),
    ),
    field: FIELD_KEY,
    ...RESPONSE_KEYS,
  },
  collideWithField,
);
