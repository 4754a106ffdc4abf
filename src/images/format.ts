import { latin1 } from './bytes.js';

export interface ImageFormat {
  readonly name: 'PNG' | 'JPEG' | 'WebP' | 'AVIF' | 'SVG' | 'TGA';
  readonly extension: string;
  readonly mediaType: string;
}

/** Enough for the comments and the DOCTYPE that come before an SVG's first tag. */
const SNIFFED_BYTES = 16_384;

const HTML = /^(\xef\xbb\xbf)?\s*<(!doctype html|html)/i;

const FORMATS: readonly (readonly [ImageFormat, RegExp])[] = [
  [{ name: 'PNG', extension: 'png', mediaType: 'image/png' }, /^\x89PNG/],
  [{ name: 'JPEG', extension: 'jpg', mediaType: 'image/jpeg' }, /^\xff\xd8\xff/],
  [{ name: 'WebP', extension: 'webp', mediaType: 'image/webp' }, /^RIFF.{4}WEBP/s],
  [{ name: 'AVIF', extension: 'avif', mediaType: 'image/avif' }, /^.{4}ftyp(.{4}){0,8}avi[fs]/s],
  [{ name: 'SVG', extension: 'svg', mediaType: 'image/svg+xml' }, /^(\xef\xbb\xbf)?\s*(?=<).*?<svg[\s>]/s],
];

const TGA: ImageFormat = { name: 'TGA', extension: 'tga', mediaType: 'image/x-tga' };

/** What people hand over in place of a texture that we read, so that the message can name it. */
const OTHER_FORMATS: readonly (readonly [string, RegExp])[] = [
  ['a GIF image', /^GIF8[79]a/],
  ['a HEIF image', /^.{4}ftyp(hei[cx]|mif1)/s],
  ['a BMP image', /^BM.{4}\0{4}/s],
  ['a TIFF image', /^(II\*\0|MM\0\*)/],
  ['a DDS texture', /^DDS /],
  ['a KTX texture', /^\xabKTX/],
  ['a Photoshop document', /^8BPS/],
  ['an HTML page', HTML],
  ['a Git LFS pointer', /^version https:\/\/git-lfs/],
];

/** TGA has no signature, but its second and third bytes take few values: a palette flag and a kind. */
function looksLikeTga(bytes: Uint8Array): boolean {
  return bytes[1] <= 1 && [1, 2, 3, 9, 10, 11].includes(bytes[2]);
}

/** Tells a texture's format from its content. For any other file it throws an error that says what that is. */
export function imageFormatOf(bytes: Uint8Array): ImageFormat {
  if (bytes.length === 0) throw new Error('the image file is empty');
  const start = latin1(bytes, 0, SNIFFED_BYTES);
  // A server's error page may hold an icon, and is still no SVG file.
  const format = HTML.test(start) ? undefined : FORMATS.find(([, signature]) => signature.test(start))?.[0];
  if (format) return format;
  if (looksLikeTga(bytes)) return TGA;
  const name = OTHER_FORMATS.find(([, signature]) => signature.test(start))?.[0];
  throw new Error(
    `the file is ${name ?? 'in an unknown format'}; a texture must be PNG, JPEG, WebP, AVIF, SVG or TGA`,
  );
}
