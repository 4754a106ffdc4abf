import { ORIENTATION_KEYS, QUAD_KEYS } from '../drawing/keys.js';
import { defineDrawType, oriented } from './draw-type.js';

/** A quad with its own place in the world. */
export const quad = defineDrawType({
  primitive: 'quad',
  texture: 'soft',
  keys: {
    ...QUAD_KEYS,
    ...ORIENTATION_KEYS,
  },
  lower: (keys, particle) => oriented().lowerOrientedQuad(keys, particle),
});
