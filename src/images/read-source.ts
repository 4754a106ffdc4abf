import { checkSize, type Pixels } from './pixels.js';
import { readAsStored, readThroughCanvas } from './read-bitmap.js';

type Source = HTMLImageElement | HTMLCanvasElement | OffscreenCanvas | ImageBitmap;

async function readElement(image: HTMLImageElement): Promise<Pixels> {
  await image.decode().catch((cause) => {
    throw new Error('the image has no source, or did not load', { cause });
  });
  const { naturalWidth: width, naturalHeight: height } = image;
  checkSize('given', width, height);
  // An SVG that states no size makes no bitmap, but can be drawn.
  return readAsStored(image).catch(() => readThroughCanvas(image, width, height));
}

/** Copies the pixels of an image, a canvas or an `ImageBitmap`. */
export async function readSource(source: Source): Promise<Pixels> {
  try {
    if ('naturalWidth' in source) return await readElement(source);
    const { width, height } = source;
    const isCanvas = 'getContext' in source;
    if (!isCanvas && width === 0) throw new Error('it is closed, or has no size');
    checkSize('given', width, height);
    // A canvas is premultiplied already, so another one loses nothing.
    return isCanvas ? readThroughCanvas(source, width, height) : await readAsStored(source);
  } catch (cause) {
    if ((cause as Error).name !== 'SecurityError') throw cause;
    throw new Error('it comes from another origin; load it with crossOrigin = "anonymous"', { cause });
  }
}
