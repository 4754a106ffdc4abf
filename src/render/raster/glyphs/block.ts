// A block of Unifont, as scripts/generate-font.ts writes it: base64 of deflated bytes. First comes the width of each
// code point's glyph, in columns of 8 dots, with 0 for none. Then come the glyphs' columns, a byte for each row.
import { unzlibSync } from 'fflate';
import type { Bitmap } from './font.js';

export const BLOCK_BITS = 10;
export const GLYPH_SIDE = 16;

export const unpackBlock = (text: string): Uint8Array =>
  unzlibSync(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)));

export function bitmapIn(block: Uint8Array, code: number): Bitmap | undefined {
  const place = code % (1 << BLOCK_BITS);
  const columns = block[place];
  if (!columns) return undefined;
  const start = block.subarray(0, place).reduce((sum, width) => sum + width * GLYPH_SIDE, 1 << BLOCK_BITS);
  const rowAt = (at: number): number => block[at] | (columns > 1 ? block[at + GLYPH_SIDE] << 8 : 0);
  return { width: columns * 8, rows: Array.from({ length: GLYPH_SIDE }, (_, row) => rowAt(start + row)) };
}
