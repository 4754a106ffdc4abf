import { iadd } from '../../ir/builder.js';
import { saturate } from '../../ir/library/scalar.js';
import { STRIP_KEYS } from '../drawing/keys.js';
import { pointOf, stripSurface } from '../drawing/strip.js';
import { defineDrawType } from './draw-type.js';

/** One strip through all the particles, in the order of their births. */
export const ribbon = defineDrawType({
  primitive: 'strip',
  texture: 'beam',
  keys: STRIP_KEYS,
  lower(keys, particle) {
    const point = pointOf(keys, particle, particle.position, saturate(keys.scope.progress()));
    return { ...stripSurface(particle, point), link: iadd(particle.index, particle.parentGap) };
  },
});
