// PNG files built from the specification.
import { crc32, deflateSync } from 'node:zlib';

export const u32 = (value: number) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);

export function chunk(type: string, body: Iterable<number>): number[] {
  const checked = Buffer.from([...Buffer.from(type), ...body]);
  return [...u32(checked.length - 4), ...checked, ...u32(crc32(checked))];
}

export function pngFile(
  width: number,
  height: number,
  [type, depth, interlace]: number[],
  scanlines: ArrayLike<number>,
  extra: number[] = [],
) {
  return Uint8Array.from([
    ...Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    ...chunk('IHDR', [...u32(width), ...u32(height), depth, type, 0, 0, interlace]),
    ...extra,
    ...chunk('IDAT', deflateSync(Uint8Array.from(scanlines))),
    ...chunk('IEND', []),
  ]);
}
