import * as v from 'valibot';
import { saturate } from '../../ir/library/scalar.js';
import { STRIP_KEYS } from '../drawing/keys.js';
import { described } from '../schema.js';
import { vector } from '../values/schema.js';
import { defineDrawType, strips } from './draw-type.js';

/** One strip through the living particles, in the order of their births. */
export const ribbon = defineDrawType({
  primitive: 'strip',
  texture: 'beam',
  keys: {
    ...STRIP_KEYS,
    plane: described(
      'For `"ribbon"`: it lies flat in the plane with this normal, in the axes of the effect: `[0, 1, 0]` is the ground. Default: it faces the camera.',
      v.optional(vector),
    ),
    across: described(
      'For `"ribbon"`: in place of `plane`, its width lies along this direction, in the axes of the effect, as along the blade of a sword. Default: it faces the camera.',
      v.optional(vector),
    ),
  },
  lower(keys, particle) {
    const { flatSurface, pointOf, stripSurface, sweptSurface } = strips();
    const { plane, across } = keys.config;
    const point = pointOf(keys, particle, particle.position, saturate(keys.scope.progress()));
    const link = particle.stroke;
    if (plane === undefined && across === undefined) return { ...stripSurface(particle, point, true), link };

    if (plane !== undefined && across !== undefined)
      keys.refuse(['across'], 'a ribbon has "plane" or "across", not both');
    if (particle.sizeUnit === 'pixels')
      keys.refuse(
        ['sizeUnit'],
        'a ribbon with "plane" or "across" lies in the world, and has its size in world units',
      );
    const surface =
      plane === undefined
        ? sweptSurface(particle, point, keys.direction('across', [0, 1, 0], 'a direction'))
        : flatSurface(particle, point, keys.direction('plane', [0, 0, 1], 'a normal'));
    return { ...surface, link };
  },
});
