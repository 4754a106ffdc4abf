import { expect, test } from 'vitest';
import { lzwSize } from '../../src/images/lzw-size.js';

/** Packs codes as TIFF 6.0 does, for a strip that begins with its only clear code. */
function strip(codes: number[]): Uint8Array {
  const widthOf = (i: number) => (i < 255 ? 9 : i < 767 ? 10 : i < 1791 ? 11 : 12);
  const bits = [256, ...codes, 257].map((code, i) => code.toString(2).padStart(widthOf(i), '0')).join('');
  return Uint8Array.from(bits.match(/.{1,8}/g), (byte) => parseInt(byte.padEnd(8, '0'), 2));
}

test('measures a strip of repeats and plain bytes', () => {
  // 7, 77, 8, 8, 77, 6, 6.
  expect(lzwSize(strip([7, 258, 8, 8, 258, 6, 6]))).toBe(9);
});

test('measures a run whose every code is a byte longer than the last, through each code width', () => {
  const codes = [0, ...Array.from({ length: 2999 }, (_, i) => 258 + i)];
  expect(lzwSize(strip(codes))).toBe((3000 * 3001) / 2);
});
