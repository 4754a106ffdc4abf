// What `#image-decoder` is outside Node: the browser's own decoders.
import { toBase64 } from './bytes.js';
import type { Font } from './css-font.js';
import { damaged } from './errors.js';
import type { ImageFormat } from './format.js';
import type { Pixels } from './pixels.js';
import { readAsStored, readThroughCanvas } from './read-bitmap.js';
import type { Typesetter } from './typesetter.js';

/** Only an `<img>` draws SVG. In one, an SVG runs no script and fetches nothing. */
async function drawSvg(bytes: Uint8Array, { mediaType }: ImageFormat): Promise<Pixels> {
  if (typeof Image === 'undefined')
    throw new Error(
      'a browser cannot draw an SVG in a worker; draw it in the page, and give it in "textures"',
    );
  const { withPixelSize } = await import('./svg.js');
  const image = new Image();
  image.src = `data:${mediaType};base64,${toBase64(withPixelSize(bytes))}`;
  await image.decode().catch(() => {
    throw damaged('SVG', "the browser cannot draw it, or the page's policy lacks img-src data:");
  });
  return readThroughCanvas(image, image.naturalWidth, image.naturalHeight);
}

export async function decodeFile(bytes: Uint8Array, format: ImageFormat): Promise<Pixels> {
  if (format.name === 'SVG') return drawSvg(bytes, format);
  const file = new Blob([bytes as Uint8Array<ArrayBuffer>], { type: format.mediaType });
  return readAsStored(file).catch(() => {
    throw damaged(format.name, 'the browser cannot decode it');
  });
}

export async function decodeTiff(bytes: Uint8Array): Promise<Pixels> {
  return (await import('./tiff.js')).decodeTiff(bytes);
}

export async function openTypesetter(font: Font, text: string): Promise<Typesetter> {
  return (await import('./typesetter-canvas.js')).openTypesetter(font, text);
}

export async function encodeWebp(pixels: Pixels): Promise<Uint8Array> {
  return (await import('./webp-canvas.js')).encodeWebp(pixels);
}
