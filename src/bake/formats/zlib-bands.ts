// One zlib stream from bands that are deflated apart, so that no thread has to deflate a whole sheet.
import { Deflate } from 'fflate';
import { concat } from '../../images/bytes.js';

const ADLER_PRIME = 65521;
/** The most bytes that can be summed before the sums pass 31 bits. */
const ADLER_RUN = 2654;

export const ZLIB_HEADER = Uint8Array.of(0x78, 0x9c);
export const LAST_BLOCK = Uint8Array.of(0x03, 0x00);

/** The two sums of Adler-32 over some bytes, begun at 0. */
export interface Sums {
  readonly length: number;
  readonly low: number;
  readonly high: number;
}

export function sumsOf(bytes: Uint8Array): Sums {
  let low = 0;
  let high = 0;
  for (let at = 0; at < bytes.length; low %= ADLER_PRIME, high %= ADLER_PRIME) {
    for (const end = Math.min(at + ADLER_RUN, bytes.length); at < end; at++) high += low += bytes[at];
  }
  return { length: bytes.length, low, high };
}

export function adler32(bands: readonly Sums[]): number {
  let low = 1;
  let high = 0;
  for (const band of bands) {
    high = (high + band.high + low * band.length) % ADLER_PRIME;
    low = (low + band.low) % ADLER_PRIME;
  }
  return (high << 16) | low;
}

/** Blocks that end on a whole byte, none of them marked as the last. */
export function deflateBand(bytes: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = [];
  const deflate = new Deflate((part) => parts.push(part));
  deflate.push(bytes);
  deflate.flush(true);
  return concat(parts);
}
