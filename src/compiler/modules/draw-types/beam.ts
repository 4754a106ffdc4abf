import { BEAM_KEYS } from '../drawing/keys.js';
import { defineDrawType, strips } from './draw-type.js';

/** A strip from each particle to a point. */
export const beam = defineDrawType({
  primitive: 'strip',
  texture: 'beam',
  keys: BEAM_KEYS,
  lower: (keys, particle) => strips().lowerBeam(keys, particle),
});
