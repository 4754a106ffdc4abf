import type { GLTF } from '@gltf-transform/core';
import type { Pixels } from '../render/batches.js';
import type { GltfFile } from './gltf-file.js';
import { toSrgb, type Companions, type Part } from './part.js';

const CLAMP_TO_EDGE = 33071;
const NEAREST = 9728;

interface UvTransform {
  readonly offset?: readonly number[];
  readonly scale?: readonly number[];
  readonly rotation?: number;
  readonly texCoord?: number;
}

/** The base colour of a glTF's material. */
export interface Material extends Pick<Part, 'tint' | 'image' | 'isTiled'> {
  /** Its alpha counts for nothing. */
  readonly isSolid?: boolean;
  readonly uv?: UvTransform;
}

export function transformUvs(uvs: ArrayLike<number>, transform: UvTransform = {}): Float32Array {
  const { offset = [0, 0], scale = [1, 1], rotation = 0 } = transform;
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  return Float32Array.from(uvs, (_, i) => {
    const [u, v] = [uvs[i & ~1] * scale[0], uvs[i | 1] * scale[1]];
    return i & 1 ? offset[1] + cos * v - sin * u : offset[0] + cos * u + sin * v;
  });
}

function sourceOf({ source, extensions = {} }: GLTF.ITexture): number {
  const other = (extensions.EXT_texture_webp ?? extensions.EXT_texture_avif) as GLTF.ITexture | undefined;
  if (extensions.KHR_texture_basisu && (source ?? other) === undefined)
    throw new Error('its texture is compressed as KTX2 (KHR_texture_basisu), which Iskra does not read');
  return (source ?? other?.source) as number;
}

/** Gives a function from a material's number to its base colour. Each image is decoded once. */
export function materialsOf(
  { json, bytesOf }: GltfFile,
  companions: Companions,
): (number?: number) => Promise<Material> {
  const images = new Map<string, Promise<Pixels>>();
  const decode = async (source: number, isSolid: boolean, isNearest: boolean): Promise<Pixels> => {
    const image = json.images?.[source];
    if (!image) throw new Error(`it is damaged: a texture names image ${Number(source)}, which is not there`);
    const pixels = (await companions.image?.(image.name ?? image.uri ?? `${source}`, () =>
      bytesOf(image),
    )) as Pixels;
    for (let i = 3; isSolid && i < pixels.data.length; i += 4) pixels.data[i] = 255;
    const { width, height, data } = pixels;
    return { width, height, data, ...(isNearest && { filter: 'nearest' as const }) };
  };
  return async (number = -1) => {
    const material = json.materials?.[number];
    if (!material || !companions.image) return {};
    const isSolid = (material.alphaMode ?? 'OPAQUE') === 'OPAQUE';
    const { baseColorFactor: factor = [1, 1, 1, 1], baseColorTexture: use } =
      material.pbrMetallicRoughness ?? {};
    const tint = [...[0, 1, 2].map((i) => toSrgb(factor[i])), isSolid ? 1 : factor[3]];
    if (!use) return { tint, isSolid };
    const texture = json.textures?.[use.index];
    if (!texture)
      throw new Error(`it is damaged: a material names texture ${Number(use.index)}, which is not there`);
    const { wrapS, wrapT, magFilter } = json.samplers?.[texture.sampler ?? -1] ?? {};
    const kind = [sourceOf(texture), isSolid, magFilter === NEAREST] as const;
    if (!images.has(kind.join())) images.set(kind.join(), decode(...kind));
    return {
      tint,
      isSolid,
      image: await images.get(kind.join()),
      isTiled: wrapS !== CLAMP_TO_EDGE || wrapT !== CLAMP_TO_EDGE,
      uv: { texCoord: use.texCoord, ...(use.extensions?.KHR_texture_transform as UvTransform) },
    };
  };
}
