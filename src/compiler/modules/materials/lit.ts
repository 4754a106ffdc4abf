import * as v from 'valibot';
import { add, max, mul, sub } from '../../ir/builder.js';
import { mix, saturate } from '../../ir/library/scalar.js';
import { irradiance } from '../drawing/irradiance.js';
import { Relief } from '../drawing/relief.js';
import { described, text } from '../schema.js';
import { scalar } from '../values/schema.js';
import { TILING_KEYS, tiled } from './maps.js';
import { defineMaterial } from './material.js';

const TRANSLUCENCY = 0.3;

export const lit = defineMaterial(
  'light',
  {
    type: described(
      "Lights the particle with the scene's lights, like a Lambert material. Without a 3D scene, it uses a neutral light.",
      v.literal('lit'),
    ),
    roundness: described(
      'At 1, a quad is shaded like a ball and a strip like a tube. At 0 they are flat. It does not apply to meshes. Default: 1.',
      v.optional(scalar),
    ),
    translucency: described(
      'How much light passes through the particle from any side, from 0 to 1. Default: 0.3, or 0 for a mesh.',
      v.optional(scalar),
    ),
    emissive: described(
      'How much of the colour shows without any light, from 0 to 1. `"1 - life"` turns fire into smoke. Default: 0.',
      v.optional(scalar),
    ),
    normalMap: described(
      'The name of a normal map in `maps`, with red pointing right and green up. Default: none.',
      v.optional(text()),
    ),
    normalScale: described('The strength of `normalMap`. Default: 1.', v.optional(scalar)),
    ...TILING_KEYS,
  },
  (keys, pixel) => {
    const { stages, surface } = pixel;
    const { config } = keys;
    const isMesh = stages.primitive === 'mesh';
    if (stages.isLit) keys.refuse([], 'a material takes "lit" only once');
    if (isMesh && config.roundness !== undefined) keys.refuse(['roundness'], 'a mesh has normals of its own');
    for (const key of ['normalScale', 'tile', 'scroll', 'offset'] as const)
      if (config[key] !== undefined && config.normalMap === undefined)
        keys.refuse([key], `"${key}" needs a "normalMap"`);

    const texel =
      config.normalMap !== undefined && pixel.sample(config.normalMap, tiled(keys, pixel, pixel.uv));
    const slope = keys.number('normalScale', 1);
    // The texel is premultiplied, and what is clear counts as flat.
    const [x, y, z] = texel ? [0, 1, 2].map((i) => sub(mul(texel[i], 2), texel[3])) : [];
    const bump = texel ? [mul(x, slope), mul(y, slope), max(1e-3, add(z, sub(1, texel[3])))] : undefined;

    const relief = new Relief(stages, surface);
    const normal = relief.normal(isMesh ? 0 : saturate(keys.number('roundness', 1)), bump);
    const translucency = saturate(keys.number('translucency', isMesh ? 0 : TRANSLUCENCY));
    const emissive = saturate(keys.number('emissive', 0));
    return {
      light: irradiance(stages, relief.position, normal, translucency).map((x) => mix(x, 1, emissive)),
    };
  },
);
