import * as v from 'valibot';
import { ZERO } from '../../ir/library/vector.js';
import { described } from '../schema.js';
import { defineShape, UP } from './shape.js';

export const point = defineShape(
  { type: described('Emits upwards from the origin.', v.literal('point')) },
  () => ({ point: ZERO, direction: UP }),
);
