import { Decompress } from 'fflate';
import { concat } from './bytes.js';

/** Deflate expands a thousandfold at most, so a step passes the limit by no more than 4 MB. */
const STEP = 4096;

/** Unpacks gzip or zlib data, and stops as soon as it passes `limit` bytes. */
export function unpack(bytes: Uint8Array, limit: number): Uint8Array {
  const parts: Uint8Array[] = [];
  let total = 0;
  const stream = new Decompress((part) => {
    total += part.length;
    if (total > limit) throw new Error(`it unpacks to more than ${limit.toLocaleString('en')} bytes`);
    parts.push(part);
  });
  for (let at = 0; at < bytes.length; at += STEP)
    stream.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  return concat(parts);
}
