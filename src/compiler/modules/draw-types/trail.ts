import { TRAIL_KEYS } from '../drawing/keys.js';
import { defineDrawType, strips } from './draw-type.js';

/** A strip for each particle, through the places where it has been. */
export const trail = defineDrawType({
  primitive: 'strip',
  texture: 'beam',
  keys: TRAIL_KEYS,
  lower: (keys, particle) => strips().lowerTrail(keys, particle),
});
