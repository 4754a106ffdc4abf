// What the shapes that lie round an axis share.
import * as v from 'valibot';
import { div, less, max, mul, sqrt } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import { pow } from '../../ir/library/exponential.js';
import { mix, saturate } from '../../ir/library/scalar.js';
import type { Keys } from '../keys.js';
import { described, type Shaped } from '../schema.js';
import { magnitude } from '../values/schema.js';
import type { Layout } from './even-spacing.js';
import { FILL_KEYS, SWEEP_KEY, swept } from './spacing.js';

export const ARC_KEYS = {
  arc: described(
    'The part of a full turn that is used, in degrees: from +x towards +y if it lies in the xy plane, and else towards +z. Default: 360.',
    v.optional(magnitude),
  ),
  ...SWEEP_KEY,
  ...FILL_KEYS,
};

export const ROUND_KEYS = {
  innerRadius: described(
    'Leaves the middle empty, out to this radius. It is limited to `radius`. Default: 0.',
    v.optional(magnitude),
  ),
  ...ARC_KEYS,
};

type Reading<Entries extends v.ObjectEntries> = Pick<
  Keys<Shaped<Entries>>,
  'config' | 'number' | 'numberUpTo'
>;

const arcOf = (keys: Reading<typeof ARC_KEYS>): F32 => div(keys.numberUpTo('arc', 360, 360), 360);

/** Evenly spaced points reach both ends of an arc that is not closed. */
export const layoutOf = (keys: Reading<typeof ARC_KEYS>): Layout => ({ isClosed: less(0.9999, arcOf(keys)) });

/** The share of a whole turn, from a number that was drawn. */
export const turnOf = (keys: Reading<typeof ARC_KEYS>, drawn: F32): F32 =>
  mul(swept(keys, drawn), arcOf(keys));

/** The share of the radius at which `depth` of the area, or of the volume, lies within. */
export function reachOf(keys: Reading<typeof ROUND_KEYS>, radius: F32, depth: F32, dimensions: 2 | 3): F32 {
  const hole = saturate(div(keys.number('innerRadius'), max(radius, 1e-30)));
  const within =
    keys.config.innerRadius === undefined || depth === 1 ? depth : mix(pow(hole, dimensions), 1, depth);
  return dimensions === 2 ? sqrt(within) : pow(within, 1 / 3);
}
