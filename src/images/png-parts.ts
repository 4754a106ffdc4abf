// Writes the parts of a PNG file. An animation and a sheet are put together from them in several threads.
import { concat } from './bytes.js';
import { crc32 } from './crc32.js';
import type { Pixels } from './pixels.js';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const EIGHT_BIT_RGBA = Uint8Array.of(8, 6, 0, 0, 0);
const FILTER_SUB = 1;

/** Four bytes for each number, the highest first. */
export function words(...numbers: number[]): Uint8Array {
  return Uint8Array.from(numbers.flatMap((word) => [word >>> 24, word >>> 16, word >>> 8, word]));
}

export function chunk(type: string, ...contents: Uint8Array[]): Uint8Array {
  const body = concat([new TextEncoder().encode(type), ...contents]);
  return concat([words(body.length - 4), body, words(crc32(body))]);
}

export function header(width: number, height: number): Uint8Array {
  return concat([SIGNATURE, chunk('IHDR', words(width, height), EIGHT_BIT_RGBA)]);
}

/** The rows as they are deflated. Each pixel is told from the one to its left, so a row needs no other. */
export function filterRows({ width, height, data }: Pixels): Uint8Array {
  const stride = 4 * width;
  const rows = new Uint8Array((stride + 1) * height);
  for (let at = 0, to = 0; at < data.length;) {
    rows[to++] = FILTER_SUB;
    for (let i = 0; i < stride; i++, at++) rows[to++] = i < 4 ? data[at] : data[at] - data[at - 4];
  }
  return rows;
}
