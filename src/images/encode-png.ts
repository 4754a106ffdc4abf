import { encode } from 'fast-png';
import type { Pixels } from './pixels.js';

/** An 8-bit RGBA PNG file. The same pixels always give the same bytes. */
export function encodePng({ width, height, data }: Pixels): Uint8Array {
  return encode({ width, height, data, depth: 8, channels: 4 });
}
