import { zlibSync } from 'fflate';
import { concat } from './bytes.js';
import type { Pixels } from './pixels.js';
import { chunk, filterRows, header } from './png-parts.js';

/** An 8-bit RGBA PNG file. The same pixels always give the same bytes. */
export function encodePng(pixels: Pixels): Uint8Array {
  const { width, height, data } = pixels;
  const isSide = (side: number): boolean => Number.isInteger(side) && side > 0;
  if (!isSide(width) || !isSide(height) || data.length !== 4 * width * height)
    throw new RangeError(`A picture of ${width} x ${height} pixels cannot have ${data.length} bytes of RGBA`);
  const rows = zlibSync(filterRows(pixels), { level: 3 });
  return concat([header(width, height), chunk('IDAT', rows), chunk('IEND')]);
}
