import * as v from 'valibot';
import { add } from '../../ir/builder.js';
import { boundariesOf } from '../../ir/library/boundaries.js';
import { locate } from '../../ir/library/table.js';
import { described, flag, numbers, limitedList } from '../schema.js';
import { onSegment } from './line.js';
import { defineShape, NOWHERE } from './shape.js';
import { sampleShares, SPACING_KEYS, SWEEP_KEY, swept } from './spacing.js';
import { MAX_PARTS, memoized, tripleOf } from './tables.js';

const distance = (a: number[], b: number[]): number => Math.hypot(...a.map((x, i) => x - b[i]));

const tablesOf = memoized(({ points, closed }: { points: number[][]; closed?: boolean }) => {
  const corners = (closed ? [...points, points[0]] : points)
    .map(([x, y, z = 0]) => [x, y, z])
    .filter((corner, i, all) => i === 0 || distance(corner, all[i - 1]) > 0);
  if (corners.length < 2) return undefined;
  const lengths = corners.slice(1).map((corner, i) => distance(corner, corners[i]));
  return { corners: corners.flat(), boundaries: boundariesOf(lengths) };
});

export const polyline = defineShape(
  {
    type: described(
      'Emits from a path of straight lines, towards its left side in the xy plane. A clockwise loop emits outwards.',
      v.literal('polyline'),
    ),
    points: described(
      'The corners in order, each `[x, y]` or `[x, y, z]`.',
      limitedList(numbers(2, 3), 'points', 2, MAX_PARTS),
    ),
    closed: described('Joins the last point to the first. Default: false.', v.optional(flag())),
    ...SWEEP_KEY,
    ...SPACING_KEYS,
  },
  (keys, context) => {
    const tables = tablesOf(keys.config);
    const [along] = sampleShares(keys, context, ['along'], { isClosed: keys.config.closed ? 1 : 0 });
    if (!tables) {
      keys.refuse(['points'], 'the path has no length, since all its points are the same');
      return NOWHERE;
    }
    const { part, share } = locate(tables.boundaries, swept(keys, along));
    return onSegment(tripleOf(tables.corners, part), tripleOf(tables.corners, add(part, 1)), share);
  },
);
