import { RIBBON_KEYS } from '../drawing/keys.js';
import { defineDrawType, strips } from './draw-type.js';

/** One strip through the living particles, in the order of their births. */
export const ribbon = defineDrawType({
  primitive: 'strip',
  texture: 'beam',
  keys: RIBBON_KEYS,
  lower: (keys, particle) => strips().lowerRibbon(keys, particle),
});
