import * as v from 'valibot';
import { described } from '../schema.js';
import { tiled, TILING_KEYS } from './maps.js';
import { defineMaterial } from './material.js';

export const uv = defineMaterial(
  'coordinates',
  { type: described('Repeats and scrolls the texture.', v.literal('uv')), ...TILING_KEYS },
  (keys, pixel) => ({ coordinates: tiled(keys, pixel, pixel.coordinates), repeats: true }),
);
