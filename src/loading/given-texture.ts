import { MAX_IMAGE_SIDE } from '../plan/limits.js';
import { figure } from '../messages/wording.js';
import type { Pixels } from '../render/batches.js';
import type { TextureSource } from '../runtime/texture-source.js';
import { isBrowserImage } from './browser-image.js';

/** The pixels of a texture that the program gave. */
export async function pixelsOf(source: TextureSource): Promise<Pixels> {
  if (isBrowserImage(source)) return (await import('../images/read-source.js')).readSource(source);
  const { width, height, data, filter = 'linear', premultiplied = data } = source ?? {};
  if (Math.max(width, height) > MAX_IMAGE_SIDE) {
    throw new Error(`it is ${width}×${height}; the limit of a side is ${figure(MAX_IMAGE_SIDE)}`);
  }
  if (!(width >= 1 && height >= 1 && Number.isInteger(width) && data?.length === width * height * 4)) {
    throw new Error(
      'expected { width, height, data } with four bytes for each pixel, an image, a canvas or an ImageBitmap',
    );
  }
  if (filter !== 'linear' && filter !== 'nearest')
    throw new Error('its filter must be "linear" or "nearest"');
  if (premultiplied?.length !== data.length)
    throw new Error('"premultiplied" must have as many bytes as "data"');
  return source;
}
