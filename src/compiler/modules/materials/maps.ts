// The keys that place a texture on a surface, which several modules share.
import * as v from 'valibot';
import type { F32 } from '../../ir/graph.js';
import type { Vector } from '../../ir/library/vector.js';
import { wideAdd, wideMul } from '../../ir/library/wide.js';
import type { Keys } from '../keys.js';
import { described, text, type Shaped } from '../schema.js';
import { extent2 } from '../values/schema.js';
import type { Pixel } from './material.js';

export const TILING_KEYS = {
  tile: described(
    'How many times the image repeats, horizontally and vertically. Default: 1.',
    v.optional(extent2),
  ),
  scroll: described(
    'Scrolls the image, in tiles per second. `[0, 1]` moves it upwards. Default: 0.',
    v.optional(extent2),
  ),
  offset: described(
    'An offset that is added to the texture coordinates, such as `"vec2(random(0, 1), time)"`. Default: 0.',
    v.optional(extent2),
  ),
};

export const MAP_KEYS = {
  map: described('The name of one of `maps`. Default: the built-in noise.', v.optional(text())),
  ...TILING_KEYS,
};

/** The built-in noise is grey, so a second reading this far away stands in for its green. */
export const ELSEWHERE_IN_NOISE = [0.37, 0.61];

interface MapKeys extends Pick<Keys<Shaped<typeof TILING_KEYS>>, 'sized' | 'random'> {
  readonly config: { readonly map?: string; readonly offset?: unknown };
}

/** `uv` × `tile` + `scroll` × age + `offset`. */
export function tiled(keys: MapKeys, { age }: Pixel, uv: Vector): Vector {
  const pair = (key: keyof typeof TILING_KEYS, fallback: number): Vector => {
    const [x, y = x] = keys.sized(key, [1, 2], [fallback]);
    return [x, y];
  };
  const [tile, scroll, offset] = [pair('tile', 1), pair('scroll', 0), pair('offset', 0)];
  const moved = (axis: number): F32 => (scroll[axis] === 0 ? 0 : wideMul(scroll[axis], age()));
  return uv.map((x, axis) => wideAdd(wideMul(x, tile[axis]), wideAdd(moved(axis), offset[axis])));
}

/** Where a module reads its map. Each particle gets a part of the built-in noise of its own, unless `offset` says. */
export function placeInMap(keys: MapKeys, pixel: Pixel): Vector {
  const place = tiled(keys, pixel, pixel.uv);
  if (keys.config.map !== undefined || keys.config.offset !== undefined || pixel.joinsParticles) return place;
  return place.map((x, axis) => wideAdd(x, keys.random(`noise ${axis}`)));
}

/** The red of a module's map. What is clear counts as black, so a white shape on nothing serves too. */
export function redOfMap(keys: MapKeys, pixel: Pixel): F32 {
  return pixel.sample(keys.config.map, placeInMap(keys, pixel))[0];
}
