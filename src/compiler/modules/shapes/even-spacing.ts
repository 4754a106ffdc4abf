import { add, and, div, equal, less, max, not, select, sub } from '../../ir/builder.js';
import type { Bool, F32 } from '../../ir/graph.js';
import { mod, saturate, toInteger } from '../../ir/library/scalar.js';
import { evenSequence, latticeAxes } from '../../ir/library/sequence.js';
import type { ShapeContext } from './shape.js';

/** `toInteger` is exact below this. */
const PERIOD = 2 ** 22;

/** Where n evenly spaced points lie in 0..1: in the middles of n parts, or along a path that may be closed. */
export type Layout = 'middles' | { readonly isClosed: Bool };

function shareOf(place: F32, places: F32, layout: Layout): F32 {
  if (layout === 'middles') return div(add(place, 0.5), max(places, 1));
  const gaps = select(layout.isClosed, places, sub(places, 1));
  return select(and(not(layout.isClosed), equal(places, 1)), 0.5, div(place, max(gaps, 1)));
}

/** `size` numbers for a birth, among `places` evenly spaced points. */
export function sampleEvenly(
  { serial, burstSize }: ShapeContext,
  places: F32,
  count: number | undefined,
  size: number,
  layout: Layout,
): F32[] {
  const place = count ? select(less(0, burstSize), serial, mod(serial, count)) : serial;
  const n = toInteger(mod(place, PERIOD));
  const lattice = [shareOf(place, places, layout), ...latticeAxes(n, size - 1)];
  const endless = count ? lattice : evenSequence(n, size);
  return lattice.map((x, axis) => saturate(select(less(0, places), x, endless[axis])));
}
