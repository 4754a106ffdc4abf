import type { DrawFile } from '../../../compiler/schema/draw.js';
import { short } from '../../shared/numbers.js';
import { unlessEmpty } from '../../shared/collections.js';
import { srgbToLinear } from '../../shared/colors.js';
import { vectorText } from '../values/print.js';
import { foldsEmission } from './color.js';
import type { Surface } from './surface.js';
import type { Textures } from './textures.js';

type PixelKeys = Pick<DrawFile, 'blend' | 'premultiplied' | 'filter' | 'fog' | 'maps' | 'material'>;

const brightest = (color: readonly number[]): number => Math.max(...color.slice(0, 3), 0);

/** The light that a surface gives off at a pixel, and about how much that is. */
function glowOf(surface: Surface, sampled: string): { text: string; level: number } {
  const { emission = [0, 0, 0], emissionTexture, emissionEnergy = 1, multipliesEmission } = surface;
  const texel = `pow(${sampled}.rgb, 2.2)`;
  if (!emissionTexture) return { text: vectorText(emission), level: brightest(emission) };
  if (multipliesEmission) return { text: `${vectorText(emission)} * ${texel}`, level: brightest(emission) };
  return {
    text: `${vectorText(emission)} + ${short(emissionEnergy)} * ${texel}`,
    level: brightest(emission) + emissionEnergy,
  };
}

/** The keys of `draw` that say what happens at each pixel. */
export async function pixelKeysOf(
  surface: Surface,
  isMesh: boolean,
  name: string,
  textures: Textures,
): Promise<PixelKeys> {
  const { emissionTexture, normalMap, normalScale, texture } = surface;
  const [material, maps] = [[...(surface.modules ?? [])], {} as Record<string, string>];
  const hasOwnMap = emissionTexture && emissionTexture.identity !== texture?.identity;
  if (hasOwnMap) maps.emission = (await textures.find(emissionTexture, `${name}-emission`)).texture;
  const glow = glowOf(surface, hasOwnMap ? 'sample(emission, uv)' : 'texel');
  if (glow.level > 0 && !foldsEmission(surface))
    material.push({ type: 'shade', value: `vec4(pow(pow(color.rgb, 2.2) + ${glow.text}, 0.4545), color.a)` });
  if (normalMap) maps.normals = (await textures.find(normalMap, `${name}-normals`)).texture;
  if (surface.isLit) {
    material.push({
      type: 'lit',
      roundness: isMesh ? undefined : 0,
      translucency: surface.translucency,
      emissive:
        glow.level > 0 ? glow.level / (glow.level + brightest(srgbToLinear(surface.tint))) : undefined,
      ...(normalMap && { normalMap: 'normals', normalScale: normalScale === 1 ? undefined : normalScale }),
    });
  }
  return {
    blend: surface.blend,
    premultiplied: surface.premultiplied,
    filter: surface.isSharp && texture ? 'nearest' : undefined,
    fog: surface.hasNoFog ? false : undefined,
    maps: unlessEmpty(maps),
    material: unlessEmpty(material),
  };
}
