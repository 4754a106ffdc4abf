import { NearestFilter, RGBAFormat, type Texture } from 'three';
import { copyImage } from '../../loading/assets/browser-image.js';
import { copyData } from '../../loading/snapshot.js';
import { quote } from '../../messages/wording.js';
import type { Pixels } from '../../render/batches.js';
import type { TextureSource } from '../../runtime/load-options.js';

function upsideDown({ width, height, data }: Pixels): Pixels {
  const row = width * 4;
  const turned = new Uint8ClampedArray(data.length);
  for (let y = 0; y < height; y++) turned.set(data.subarray(y * row, (y + 1) * row), (height - 1 - y) * row);
  return { width, height, data: turned };
}

async function readImage(texture: Texture): Promise<Pixels> {
  const image = texture.image as (ImageBitmap & Pixels) | null;
  if (!image) throw new Error('it has no image yet; wait for it, as with await loader.loadAsync(url)');
  if (texture.isRenderTargetTexture || 'isCompressedTexture' in texture)
    throw new Error(
      'its pixels are only on the GPU; give an image, a canvas, an ImageBitmap or a DataTexture',
    );
  if ('isDataTexture' in texture) {
    if (texture.format === RGBAFormat && image.data?.BYTES_PER_ELEMENT === 1)
      return { width: image.width, height: image.height, data: copyData(image.data) };
    throw new Error('a DataTexture must have RGBAFormat and UnsignedByteType');
  }
  const copy = copyImage(image);
  return (await import('../../images/read-source.js')).readSource(copy);
}

/** Rows run from the top here. In three the first row is the bottom one, unless `flipY` is set. */
async function pixelsOf(name: string, texture: Texture): Promise<Pixels> {
  try {
    const { flipY, magFilter } = texture;
    const pixels = await readImage(texture);
    return {
      ...(flipY ? pixels : upsideDown(pixels)),
      filter: magFilter === NearestFilter ? 'nearest' : 'linear',
    };
  } catch (cause) {
    throw new Error(`cannot use the texture ${quote(name)}: ${(cause as Error).message}`, { cause });
  }
}

/** Reads those of the textures that are three's. */
export async function toPixels(
  textures: Readonly<Record<string, Texture | TextureSource>>,
): Promise<Record<string, TextureSource>> {
  const entries = Object.entries(textures).map(async ([name, texture]) => [
    name,
    (texture as Texture | undefined)?.isTexture ? await pixelsOf(name, texture as Texture) : texture,
  ]);
  return Object.fromEntries(await Promise.all(entries)) as Record<string, TextureSource>;
}
