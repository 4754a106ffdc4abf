import * as v from 'valibot';
import { mul, neg, sub } from '../../ir/builder.js';
import { wideAdd } from '../../ir/library/wide.js';
import { described, flag, text } from '../schema.js';
import { scalar } from '../values/schema.js';
import { ELSEWHERE_IN_NOISE, placeInMap, TILING_KEYS } from './maps.js';
import { DEFAULT_BEND, defineMaterial } from './material.js';

export const distort = defineMaterial(
  'output',
  {
    type: described(
      'Controls how `"blend": "distort"` bends the scene behind the particle. Without `map` or `noise`, it pushes the picture outwards.',
      v.literal('distort'),
    ),
    value: described(
      "The strongest push, as a fraction of the particle's width. It is multiplied by the alpha, and a negative value pulls. Default: 0.1.",
      v.optional(scalar),
    ),
    map: described(
      'The name of a normal map among `maps`. Its red channel pushes right and its green channel up. Mid-grey has no effect. Default: none.',
      v.optional(text()),
    ),
    noise: described('Uses the built-in noise, for a heat haze. Default: false.', v.optional(flag())),
    ...TILING_KEYS,
  },
  (keys, pixel) => {
    const { map, noise } = keys.config;
    if (pixel.blend !== 'distort')
      keys.refuse([], `"distort" needs "blend": "distort", but the blend is "${pixel.blend}"`);
    if (noise && map !== undefined) keys.refuse(['noise'], 'give "noise" or "map", not both');
    const strength = keys.number('value', DEFAULT_BEND);
    if (!noise && map === undefined) {
      for (const key of Object.keys(TILING_KEYS))
        if (key in keys.config)
          keys.refuse([key], `"${key}" places a "map" or the "noise", but there is neither`);
      return { bend: { strength } };
    }
    const place = placeInMap(keys, pixel);
    const elsewhere = place.map((x, axis) => wideAdd(x, ELSEWHERE_IN_NOISE[axis]));
    // The level 128 is flat, and so is a clear texel.
    const [right, up] = [place, noise ? elsewhere : place].map((at, axis) => {
      const texel = pixel.sample(map, at);
      return mul(sub(texel[axis], mul(texel[3], 128 / 255)), 255 / 127);
    });
    return { bend: { strength, direction: [right, neg(up)] } };
  },
);
