import * as v from 'valibot';
import { add, floor, min, mul } from '../../ir/builder.js';
import { entryOf } from '../../ir/library/table.js';
import { described, limitedList, numbers } from '../schema.js';
import { defineShape, NOWHERE, UP } from './shape.js';
import { sampleShares, SPACING_KEYS, SWEEP_KEY, swept } from './spacing.js';
import { MAX_PARTS, memoized, tripleOf } from './tables.js';

interface Cloud {
  readonly points: number[][];
  readonly normals?: number[][] | undefined;
  readonly colors?: number[][] | undefined;
}

function unit([x, y, z = 0]: number[]): number[] {
  const length = Math.hypot(x, y, z);
  return length ? [x / length, y / length, z / length] : [0, 1, 0];
}

const tablesOf = memoized(({ points, normals, colors }: Cloud) => ({
  points: points.flatMap(([x, y, z = 0]) => [x, y, z]),
  normals: normals?.flatMap(unit),
  colors: colors?.flatMap(([red, green, blue, alpha = 1]) => [red, green, blue, alpha]),
}));

export const points = defineShape(
  {
    type: described('Emits from a list of points, upwards or along their `normals`.', v.literal('points')),
    points: described('Each is `[x, y]` or `[x, y, z]`.', limitedList(numbers(2, 3), 'points', 1, MAX_PARTS)),
    normals: described(
      'A direction for each point.',
      v.optional(limitedList(numbers(2, 3), 'normals', 1, MAX_PARTS)),
    ),
    colors: described(
      "For each point, `[r, g, b]` or `[r, g, b, a]`, which multiplies a particle's `color`.",
      v.optional(limitedList(numbers(3, 4), 'colours', 1, MAX_PARTS)),
    ),
    ...SWEEP_KEY,
    ...SPACING_KEYS,
  },
  (keys, context) => {
    const count = keys.config.points.length;
    const share = swept(keys, sampleShares(keys, context, ['point'])[0]);
    const uneven = (['normals', 'colors'] as const).filter(
      (key) => (keys.config[key]?.length ?? count) !== count,
    );
    for (const key of uneven)
      keys.refuse([key], `expected one for each of the ${count} points, but got ${keys.config[key]?.length}`);
    if (uneven.length) return NOWHERE;
    const { points, normals, colors } = tablesOf(keys.config);
    const at = min(floor(mul(share, count)), count - 1);
    return {
      point: tripleOf(points, at),
      direction: normals ? tripleOf(normals, at) : UP,
      color: colors && [0, 1, 2, 3].map((channel) => entryOf(colors, add(mul(at, 4), channel))),
    };
  },
);
