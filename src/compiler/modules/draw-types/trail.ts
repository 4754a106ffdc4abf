import * as v from 'valibot';
import { TICKS_PER_SECOND } from '../../../math/time.js';
import { iadd, imul, mul, toFloat } from '../../ir/builder.js';
import { STRIP_KEYS } from '../drawing/keys.js';
import { pointOf, stripSurface } from '../drawing/strip.js';
import type { Spacing } from '../drawing/surface.js';
import { described, number, wholeNumber } from '../schema.js';
import { defineDrawType } from './draw-type.js';

function spacingOf(length = 0.25, segments = 8): Spacing {
  const ticks = Math.max(1, Math.round((length * TICKS_PER_SECOND) / segments));
  return { ticks, segments: Math.max(1, Math.round((length * TICKS_PER_SECOND) / ticks)) };
}

/** A strip for each particle, through the places where it has been. */
export const trail = defineDrawType({
  primitive: 'strip',
  texture: 'beam',
  keys: {
    length: described(
      'For `"trail"`: the seconds that it reaches back, rounded to whole ticks. Default: 0.25.',
      v.optional(number(0.01, 60)),
    ),
    segments: described(
      'For `"trail"`: about how many straight pieces it has. Default: 8.',
      v.optional(wholeNumber(1, 32)),
    ),
    ...STRIP_KEYS,
  },
  lower(keys, particle) {
    const spacing = spacingOf(keys.config.length, keys.config.segments);
    const number = toFloat(particle.point);
    const point = pointOf(
      keys,
      particle,
      particle.positionAgo(spacing, number),
      mul(number, 1 / spacing.segments),
    );
    const points = spacing.segments + 1;
    // Leaving one number out after each trail keeps it apart from the next.
    return {
      ...stripSurface(particle, point),
      points,
      link: iadd(imul(particle.index, points + 1), particle.point),
    };
  },
});
