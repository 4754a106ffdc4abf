import * as v from 'valibot';
import { add, and, div, equal, less, max, not, select, sub } from '../../ir/builder.js';
import type { Bool, F32 } from '../../ir/graph.js';
import { mod, saturate, toInteger } from '../../ir/library/scalar.js';
import { evenSequence, latticeAxes } from '../../ir/library/sequence.js';
import type { Keys } from '../keys.js';
import { choice, described, wholeNumber, type Shaped } from '../schema.js';
import type { ShapeContext } from './shape.js';

/** `toInteger` is exact below this. */
const MAX_COUNT = 2 ** 22;

export const SPACING_KEYS = {
  spacing: described(
    '`"random"` (the default), or `"even"`: a burst divides the shape equally, and other births fill the widest gaps.',
    v.optional(choice('spacing', ['random', 'even'])),
  ),
  count: described(
    'With even spacing, births outside a burst go through this many places in turn.',
    v.optional(wholeNumber(1, MAX_COUNT)),
  ),
};

export const FILL_KEYS = {
  fill: described(
    '`"volume"` (the default) is all of the shape. `"surface"` is its skin, or the outline of a flat one.',
    v.optional(choice('fill', ['volume', 'surface'])),
  ),
  ...SPACING_KEYS,
};

type Spaced = Pick<Keys<Shaped<typeof SPACING_KEYS>>, 'config' | 'random' | 'refuse'>;

/** Where n evenly spaced points lie in 0..1: in the middles of n parts, or along a path that may be closed. */
type Layout = 'middles' | { readonly isClosed: Bool };

export const LOOP: Layout = { isClosed: 1 };

/** How many evenly spaced points there are for this birth, or 0 if their number is unbounded. */
export function placeCount({ config }: Spaced, { burstSize }: ShapeContext): F32 {
  return config.spacing === 'even' ? select(less(0, burstSize), burstSize, config.count ?? 0) : 0;
}

function shareOf(place: F32, places: F32, layout: Layout): F32 {
  if (layout === 'middles') return div(add(place, 0.5), max(places, 1));
  const gaps = select(layout.isClosed, places, sub(places, 1));
  return select(and(not(layout.isClosed), equal(places, 1)), 0.5, div(place, max(gaps, 1)));
}

/**
 * One number in 0..1 for each label, uniform over all births. A shape maps them to itself so that equal
 * ranges get equal areas, and is then right for either spacing. Even spacing steps through the first.
 */
export function draw(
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
  const { serial, burstSize } = context;
  const places = placeCount(keys, context);
  const place = count ? select(less(0, burstSize), serial, mod(serial, count)) : serial;
  const n = toInteger(mod(place, MAX_COUNT));
  const lattice = [shareOf(place, places, layout), ...latticeAxes(n, labels.length - 1)];
  const endless = count ? lattice : evenSequence(n, labels.length);
  return lattice.map((x, axis) => saturate(select(less(0, places), x, endless[axis])));
}
