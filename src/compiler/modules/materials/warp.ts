import * as v from 'valibot';
import { mul, sub } from '../../ir/builder.js';
import { wideAdd } from '../../ir/library/wide.js';
import { described } from '../schema.js';
import { extent2 } from '../values/schema.js';
import { ELSEWHERE_IN_NOISE, MAP_KEYS, placeInMap } from './maps.js';
import { defineMaterial } from './material.js';

export const warp = defineMaterial(
  'coordinates',
  {
    type: described(
      'Distorts the texture with a map. The red channel shifts the texture horizontally, and the green channel vertically. Mid-grey has no effect.',
      v.literal('warp'),
    ),
    value: described('The largest shift, as a fraction of the texture. Default: 0.1.', v.optional(extent2)),
    ...MAP_KEYS,
  },
  (keys, pixel) => {
    const { map } = keys.config;
    const place = placeInMap(keys, pixel);
    const elsewhere = place.map((x, axis) => wideAdd(x, ELSEWHERE_IN_NOISE[axis]));
    const texels = [place, map === undefined ? elsewhere : place].map((at) => pixel.sample(map, at));
    const reach = keys.sized('value', [1, 2], [0.1]);
    // A clear texel shifts nothing.
    const shifts = texels.map((texel, axis) =>
      mul(sub(mul(texel[axis], 2), texel[3]), reach[axis] ?? reach[0]),
    );
    return { coordinates: pixel.coordinates.map((x, axis) => wideAdd(x, shifts[axis])) };
  },
);
