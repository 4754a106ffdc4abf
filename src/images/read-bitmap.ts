// Gets the pixels out of a browser's image. It takes no WebGL context, of which a page has few.
import { bytesOf } from './bytes.js';
import type { Pixels } from './pixels.js';

const AS_STORED: ImageBitmapOptions = { colorSpaceConversion: 'none', premultiplyAlpha: 'none' };

/** A PNG of one texel, (200, 100, 50, 0). */
const CLEAR_TEXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR4nGM4kWLEAAAEtQFfoI2A0AAAAABJRU5ErkJggg==';

/** Chromium leaves an image's EXIF orientation to whoever shows the frame: turn clockwise, then mirror. */
interface Orientation {
  readonly rotation?: number;
  readonly flip?: boolean;
}

function upright(pixels: Pixels, { rotation = 0, flip = false }: Orientation): Pixels {
  if (rotation === 0 && !flip) return pixels;
  const { width: w, height: h } = pixels;
  const [width, height] = rotation % 180 ? [h, w] : [w, h];
  // The stored texel at the top left, and the steps to the one on its right and to the one below it.
  const [first, right, down] = [
    [0, 1, w],
    [w * (h - 1), -w, 1],
    [w * h - 1, -1, -w],
    [w - 1, w, -1],
  ][rotation / 90];
  const [stored, turned] = [new Uint32Array(pixels.data.buffer), new Uint32Array(w * h)];
  for (let y = 0, to = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      turned[to++] = stored[first + (flip ? width - 1 - x : x) * right + y * down];
  return { width, height, data: new Uint8Array(turned.buffer) };
}

/** A canvas premultiplies, so it rounds the colour of a faint texel and loses that of a clear one. */
export function readThroughCanvas(image: CanvasImageSource, width: number, height: number): Pixels {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.drawImage(image, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  // Frees the canvas's memory now.
  canvas.width = 0;
  return { width, height, data: new Uint8Array(data.buffer) };
}

/** The bitmap's own bytes, if the browser holds it as four to a texel. */
async function readThroughFrame(bitmap: ImageBitmap): Promise<Pixels | undefined> {
  const frame = new VideoFrame(bitmap, { timestamp: 0 });
  try {
    const format = frame.format ?? '';
    if (!/^(RGB|BGR)[AX]$/.test(format)) return undefined;
    const { width, height } = frame.visibleRect as DOMRectReadOnly;
    const data = new Uint8Array(4 * width * height);
    await frame.copyTo(data);
    const [red, isOpaque] = [format.indexOf('R'), format.endsWith('X')];
    for (let i = 0; i < data.length; i += 4) {
      const blue = data[i + 2 - red];
      data[i] = data[i + red];
      data[i + 2] = blue;
      if (isOpaque) data[i + 3] = 255;
    }
    return upright({ width, height, data }, frame as Orientation);
  } finally {
    frame.close();
  }
}

/** No standard says whether a frame's colours are premultiplied, so one texel is tried. */
async function tryFrame(): Promise<boolean> {
  const file = new Blob([bytesOf(atob(CLEAR_TEXEL))]);
  const pixels = await readThroughFrame(await createImageBitmap(file, AS_STORED));
  return pixels?.data.join() === '200,100,50,0';
}

let framesKeepColor: Promise<boolean> | undefined;

/** The texels of a file or an image as they are stored, upright and with no colour conversion. */
export async function readAsStored(source: ImageBitmapSource): Promise<Pixels> {
  const bitmap = await createImageBitmap(source, AS_STORED);
  try {
    const canUseFrame = await (framesKeepColor ??= tryFrame().catch(() => false));
    const pixels = canUseFrame ? await readThroughFrame(bitmap) : undefined;
    return pixels ?? readThroughCanvas(bitmap, bitmap.width, bitmap.height);
  } finally {
    bitmap.close();
  }
}
