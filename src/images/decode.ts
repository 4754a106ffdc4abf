import { decodeFile } from '#image-decoder';
import { checkFile } from './check-file.js';
import { imageFormatOf } from './format.js';
import type { Pixels } from './pixels.js';

/** For importers, which write it out again as a PNG: browsers do not read TIFF, so it is no texture. */
export { decodeTiff } from '#image-decoder';

/** Decodes a texture's file: in a browser with the browser's own decoder, and elsewhere with sharp. */
export async function decodeImage(bytes: Uint8Array): Promise<Pixels> {
  const format = imageFormatOf(bytes);
  if (format.name === 'TGA') return (await import('./tga.js')).decodeTga(bytes);
  if (format.name !== 'SVG') checkFile(bytes, format.name);
  return decodeFile(bytes, format);
}
