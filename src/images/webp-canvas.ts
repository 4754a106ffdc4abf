import type { Pixels } from './pixels.js';

const MEDIA_TYPE = 'image/webp';

/** A still WebP from the browser's own encoder, which at a quality of 1 is lossless. */
export async function encodeWebp({ width, height, data }: Pixels): Promise<Uint8Array> {
  const image = new ImageData(new Uint8ClampedArray(data), width, height);
  const canvas = new OffscreenCanvas(width, height);
  // A 2D context would premultiply, and so round the colours of faint pixels.
  const bitmap = await createImageBitmap(image, { premultiplyAlpha: 'none' });
  canvas.getContext('bitmaprenderer')!.transferFromImageBitmap(bitmap);
  const file = await canvas.convertToBlob({ type: MEDIA_TYPE, quality: 1 });
  if (file.type !== MEDIA_TYPE)
    throw new Error('this browser cannot write WebP; bake an APNG, or use the command line');
  return new Uint8Array(await file.arrayBuffer());
}
