import { BILLBOARD_KEYS, QUAD_KEYS } from '../drawing/keys.js';
import { facingCamera, headingOf, quadOf } from '../drawing/quad.js';
import { defineDrawType, oriented } from './draw-type.js';

/** A quad that faces the camera. */
export const billboard = defineDrawType({
  primitive: 'quad',
  texture: 'soft',
  keys: { ...QUAD_KEYS, ...BILLBOARD_KEYS },
  lower(keys, particle) {
    if (keys.config.axis || keys.config.facing === 'eye') return oriented().lowerTurningQuad(keys, particle);
    const quad = quadOf(particle, keys.config.pivot);
    return facingCamera(particle, quad, headingOf(quad));
  },
});
