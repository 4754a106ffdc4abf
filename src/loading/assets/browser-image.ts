import { MAX_IMAGE_SIDE } from '../../plan/limits.js';
import type { BrowserImage } from '../../runtime/load-options.js';

/** By its tag, as `instanceof` fails for one from another frame. */
export const isBrowserImage = (source: unknown): source is BrowserImage =>
  /HTMLImageElement|HTMLCanvasElement|OffscreenCanvas|ImageBitmap/.test(
    Object.prototype.toString.call(source),
  );

/** A canvas or a bitmap as it is now, since its owner may draw on it or close it before it is read. */
export function copyImage(image: BrowserImage): BrowserImage {
  const { width, height } = image;
  // One of a wrong size is refused when it is read.
  if (!(width * height > 0) || Math.max(width, height) > MAX_IMAGE_SIDE) return image;
  if (!('getContext' in image)) return 'close' in image ? structuredClone(image) : image;
  const copy = new OffscreenCanvas(width, height);
  copy.getContext('2d', { willReadFrequently: true })?.drawImage(image, 0, 0);
  return copy;
}
