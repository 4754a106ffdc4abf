import * as v from 'valibot';
import { less, select } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import { saturate } from '../../ir/library/scalar.js';
import type { Keys } from '../keys.js';
import { choice, described, wholeNumber, type Shaped } from '../schema.js';
import { scalar } from '../values/schema.js';
import type { ShapeContext } from './shape.js';
import { lazy } from '../../lazy.js';
import type { Layout } from './even-spacing.js';

export const evenSpacing = lazy(() => import('./even-spacing.js'));

/** `toInteger` is exact below this. */
const MAX_COUNT = 2 ** 22;

export const SPACING_KEYS = {
  spacing: described(
    '`"random"` (the default), or `"even"`: a burst divides the shape equally, and other births fill the widest gaps.',
    v.optional(choice('spacing', ['random', 'even'])),
  ),
  count: described(
    'With even spacing, the number of places that particles take in turn. It does not apply to bursts.',
    v.optional(wholeNumber(1, MAX_COUNT)),
  ),
};

export const FILL_KEYS = {
  fill: described(
    '`"volume"` (the default) emits from the whole shape. `"surface"` emits only from its surface, or from the outline of a flat shape.',
    v.optional(choice('fill', ['volume', 'surface'])),
  ),
  ...SPACING_KEYS,
};

export const SWEEP_KEY = {
  sweep: described(
    'Chooses the position along the shape or around its axis, from 0 to 1. `"fract(time)"` goes around once a second. Default: as `spacing` says.',
    v.optional(scalar),
  ),
};

/** The place that `sweep` gives, or else the one that was drawn. */
export const swept = (keys: Pick<Keys<Shaped<typeof SWEEP_KEY>>, 'config' | 'number'>, drawn: F32): F32 =>
  keys.config.sweep === undefined ? drawn : saturate(keys.number('sweep'));

type Spaced = Pick<Keys<Shaped<typeof SPACING_KEYS>>, 'config' | 'random' | 'refuse'>;

export const LOOP: Layout = { isClosed: 1 };

/** How many evenly spaced points there are for this birth, or 0 if their number is unbounded. */
export function placeCount({ config }: Spaced, { burstSize }: ShapeContext): F32 {
  return config.spacing === 'even' ? select(less(0, burstSize), burstSize, config.count ?? 0) : 0;
}

/**
 * One number in 0..1 for each label, uniform over all births. A shape maps them to itself so that equal
 * ranges get equal areas, and is then right for either spacing. Even spacing steps through the first.
 */
export function sampleShares(
  keys: Spaced,
  context: ShapeContext,
  labels: string[],
  layout: Layout = 'middles',
): F32[] {
  const { spacing, count } = keys.config;
  if (spacing !== 'even') {
    if (count !== undefined) keys.refuse(['count'], '"count" is only for "spacing": "even"');
    return labels.map((label) => keys.random(label));
  }
  return evenSpacing().sampleEvenly(context, placeCount(keys, context), count, labels.length, layout);
}
