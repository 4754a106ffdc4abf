import * as v from 'valibot';
import { TICKS_PER_SECOND } from '../../../math/time.js';
import { mul, toFloat } from '../../ir/builder.js';
import { SEGMENTS_KEY, STRIP_KEYS } from '../drawing/keys.js';
import type { Spacing } from '../drawing/surface.js';
import { described, number } from '../schema.js';
import { defineDrawType, strips } from './draw-type.js';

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
    ...SEGMENTS_KEY,
    ...STRIP_KEYS,
  },
  lower(keys, particle) {
    const { pointOf, stripSurface } = strips();
    const spacing = spacingOf(keys.config.length, keys.config.segments);
    const number = toFloat(particle.point);
    const point = pointOf(
      keys,
      particle,
      particle.positionAgo(spacing, number),
      mul(number, 1 / spacing.segments),
    );
    return { ...stripSurface(particle, point), points: spacing.segments + 1, link: 0 };
  },
});
