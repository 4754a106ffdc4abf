import { latin1 } from './bytes.js';
import type { Pixels } from './pixels.js';

/** What people hand over in place of a texture that we read, so that the message can name it. */
const OTHER_FORMATS: readonly (readonly [string, RegExp])[] = [
  ['a GIF image', /^GIF8[79]a/],
  ['a WebP image', /^RIFF.{4}WEBP/s],
  ['an AVIF or HEIF image', /^.{4}ftyp(avi[fs]|hei[cx]|mif1)/s],
  ['a BMP image', /^BM.{4}\0{4}/s],
  ['a TIFF image', /^(II\*\0|MM\0\*)/],
  ['a DDS texture', /^DDS /],
  ['a KTX texture', /^\xabKTX/],
  ['a Photoshop document', /^8BPS/],
  ['an HTML page', /^(\xef\xbb\xbf)?\s*<(!doctype html|html)/i],
  ['an SVG image', /<svg[\s>]/],
  ['a Git LFS pointer', /^version https:\/\/git-lfs/],
];

/** TGA has no signature, but its second and third bytes take few values: a palette flag and a kind. */
function looksLikeTga(bytes: Uint8Array): boolean {
  return bytes[1] <= 1 && [1, 2, 3, 9, 10, 11].includes(bytes[2]);
}

/** Decodes a PNG, JPEG or TGA file, told apart by content. Each decoder is loaded on first use. */
export async function decodeImage(bytes: Uint8Array): Promise<Pixels> {
  if (bytes.length === 0) throw new Error('the image file is empty');
  const start = latin1(bytes, 0, 256);
  if (start.startsWith('\x89PNG')) return (await import('./png.js')).decodePng(bytes);
  if (start.startsWith('\xff\xd8\xff')) return (await import('./jpeg.js')).decodeJpeg(bytes);
  if (looksLikeTga(bytes)) return (await import('./tga.js')).decodeTga(bytes);
  const name = OTHER_FORMATS.find(([, signature]) => signature.test(start))?.[0];
  throw new Error(`the file is ${name ?? 'in an unknown format'}; a texture must be PNG, JPEG or TGA`);
}
