import { zlibSync } from 'fflate';
import { concat } from './bytes.js';
import type { Pixels } from './pixels.js';
import { chunk, filterRows, header } from './png-parts.js';

/**
 * A private chunk, whose last capital makes it "unsafe to copy". The PNG specification has an editor drop such
 * a chunk when it changes the pixels, where a `tEXt` chunk would stay. So a retouched file is the user's own.
 */
const MARK = 'isKR';
/** The signature and the IHDR chunk. */
const HEADER_BYTES = 33;

/** `isMarkedPng` looks at this many bytes from the start of a file. */
export const MARKED_PREFIX_BYTES = HEADER_BYTES + 12;

function encode(pixels: Pixels, extraChunks: Uint8Array[]): Uint8Array {
  const { width, height, data } = pixels;
  const isSide = (side: number): boolean => Number.isInteger(side) && side > 0;
  if (!isSide(width) || !isSide(height) || data.length !== 4 * width * height)
    throw new RangeError(`A picture of ${width} x ${height} pixels cannot have ${data.length} bytes of RGBA`);
  const rows = zlibSync(filterRows(pixels), { level: 3 });
  return concat([header(width, height), ...extraChunks, chunk('IDAT', rows), chunk('IEND')]);
}

/** An 8-bit RGBA PNG file. The same pixels always give the same bytes. */
export function encodePng(pixels: Pixels): Uint8Array {
  return encode(pixels, []);
}

/** Like `encodePng`, with a mark that says that Iskra wrote the file and may replace it. */
export function encodeMarkedPng(pixels: Pixels): Uint8Array {
  return encode(pixels, [chunk(MARK)]);
}

export function isMarkedPng(bytes: Uint8Array): boolean {
  return chunk(MARK).every((byte, i) => byte === bytes[HEADER_BYTES + i]);
}
