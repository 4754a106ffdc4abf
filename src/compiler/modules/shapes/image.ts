import * as v from 'valibot';
import { bounded } from '../../ir/bounds.js';
import { add, and, atMost, floor, less, mul, select, sub } from '../../ir/builder.js';
import type { F32, Node } from '../../ir/graph.js';
import { mod } from '../../ir/library/scalar.js';
import { entryOf } from '../../ir/library/table.js';
import type { Keys } from '../keys.js';
import { described, flag, number, text, type Shaped } from '../schema.js';
import { extent2 } from '../values/schema.js';
import { opaquePixelsOf } from './opaque-pixels.js';
import { defineShape, NOWHERE, UP, type ShapeContext, type Start } from './shape.js';
import { sampleShares, placeCount, SPACING_KEYS } from './spacing.js';

const channelsOf = (rgb: F32): F32[] =>
  [16, 8, 0].map((shift) => bounded(mul(mod(floor(mul(rgb, 2 ** -shift)), 256), 1 / 255), [0, 1]));

export const PICTURE_KEYS = {
  size: described(
    "The full width; the height follows the picture's shape. Two numbers give both. Default: 1.",
    v.optional(extent2),
  ),
  threshold: described(
    'The least alpha that counts as opaque, from 0 to 1. Default: 0.5.',
    v.optional(number(0, 1)),
  ),
  tint: described(
    "Multiplies a particle's `color` by that of its pixel, alpha included. Default: true.",
    v.optional(flag()),
  ),
  ...SPACING_KEYS,
};

/** A point on the opaque pixels of the picture that the key `source` gives. */
export function lowerPicture(
  keys: Pick<Keys<Shaped<typeof PICTURE_KEYS>>, 'config' | 'sized' | 'random' | 'refuse'>,
  context: ShapeContext,
  source: string,
): Start {
  const { image } = context;
  const { threshold = 0.5, tint = true } = keys.config;
  const size = keys.sized('size', [1, 2], [1]);
  const [which, ...inPixel] = sampleShares(keys, context, ['pixel', 'x', 'y']);
  if (!image) return NOWHERE;
  // Any node gives access to the effect's constant tables.
  const { data } = (keys.random('pixel') as Node).graph;
  const { columns, rows, colors, alphas } = opaquePixelsOf(image, threshold, data);
  if (columns.length === 0) {
    keys.refuse([source], `no pixel of the ${source} is opaque, with a "threshold" of ${threshold}`);
    return NOWHERE;
  }
  const at = mul(which, columns.length);
  const places = placeCount(keys, context);
  const hasPixelToItself = and(less(0, places), atMost(places, columns.length));
  const [x, y] = inPixel.map((share) => select(hasPixelToItself, 0.5, share));
  const [width, height = mul(width, image.height / image.width)] = size;
  return {
    point: [
      mul(sub(mul(add(entryOf(columns, at), x), 1 / image.width), 0.5), width),
      mul(sub(0.5, mul(add(entryOf(rows, at), y), 1 / image.height)), height),
      0,
    ],
    direction: UP,
    color: tint ? [...channelsOf(entryOf(colors, at)), entryOf(alphas, at)] : undefined,
  };
}

export const image = defineShape(
  {
    type: described(
      'Emits upwards from the opaque pixels of a picture, which is centred in the xy plane.',
      v.literal('image'),
    ),
    image: described(
      'The picture: a path, a URL, a data URI, a name given to `load`, or a built-in.',
      text(),
    ),
    ...PICTURE_KEYS,
  },
  (keys, context) => lowerPicture(keys, context, 'image'),
);
