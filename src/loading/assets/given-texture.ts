import { MAX_IMAGE_SIDE } from '../../plan/limits.js';
import type { TextSource } from '../../plan/texts.js';
import { figure, unknownName } from '../../messages/wording.js';
import type { Pixels } from '../../render/batches.js';
import type { TextureSource } from '../../runtime/load-options.js';
import { isBrowserImage } from './browser-image.js';

const TEXT_KEYS = ['text', 'font'];

async function drawGivenText(source: TextSource): Promise<Pixels> {
  const { text, font } = source;
  const stranger = Object.keys(source).find((key) => !TEXT_KEYS.includes(key));
  if (stranger) throw new Error(unknownName('key', stranger, TEXT_KEYS));
  if (Array.isArray(text))
    throw new Error('"text" must be one string; a list is for the effect\'s "texture"');
  return (await import('../../images/text.js')).drawText(text, font);
}

/** The pixels of a texture that the program gave. */
export async function pixelsOf(source: TextureSource): Promise<Pixels> {
  if (isBrowserImage(source)) return (await import('../../images/read-source.js')).readSource(source);
  if (typeof source === 'string' || Object.prototype.toString.call(source) === '[object SVGSVGElement]')
    return (await import('../../images/svg-source.js')).readSvg(source as string | SVGSVGElement);
  if ('text' in Object(source)) return drawGivenText(source as TextSource);
  const { width, height, data, filter = 'linear', premultiplied = data } = (source ?? {}) as Pixels;
  if (Math.max(width, height) > MAX_IMAGE_SIDE) {
    throw new Error(`it is ${width}×${height}; the limit of a side is ${figure(MAX_IMAGE_SIDE)}`);
  }
  if (!(width >= 1 && height >= 1 && Number.isInteger(width) && data?.length === width * height * 4)) {
    throw new Error(
      'expected { width, height, data } with four bytes for each pixel, an image, a canvas or an ImageBitmap, an SVG, or { text, font }',
    );
  }
  if (filter !== 'linear' && filter !== 'nearest')
    throw new Error('its filter must be "linear" or "nearest"');
  if (premultiplied?.length !== data.length)
    throw new Error('"premultiplied" must have as many bytes as "data"');
  return source as Pixels;
}
