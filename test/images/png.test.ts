import { crc32 } from 'node:zlib';
import { decodeImage, encodePng } from 'iskra/raster';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { chunk, pngFile } from './png-files.js';

/** The pass of each pixel in an 8 x 8 tile, as the PNG specification draws it. */
const ADAM7 = [
  '16462646',
  '77777777',
  '56565656',
  '77777777',
  '36463646',
  '77777777',
  '56565656',
  '77777777',
];

/** `rows[y][x]` is a pixel's samples. */
function scanlinesOf(rows: number[][][], depth: number, interlace: number): number[] {
  const lines = interlace
    ? [...'1234567'].flatMap((pass) =>
        rows.map((row, y) => row.filter((_, x) => ADAM7[y % 8][x % 8] === pass)),
      )
    : rows;
  return lines
    .filter((line) => line.length > 0)
    .flatMap((line) => {
      const bits = line
        .flat()
        .map((sample) => sample.toString(2).padStart(depth, '0'))
        .join('');
      return [0, ...bits.match(/.{1,8}/g)!.map((byte) => parseInt(byte.padEnd(8, '0'), 2))];
    });
}

const FORMATS = [
  ...[1, 2, 4, 8, 16].map((depth) => ({ type: 0, channels: 1, depth })),
  ...[1, 2, 4, 8].map((depth) => ({ type: 3, channels: 1, depth })),
  ...[8, 16].flatMap((depth) => [
    { type: 2, channels: 3, depth },
    { type: 4, channels: 2, depth },
    { type: 6, channels: 4, depth },
  ]),
];

describe('PNG', () => {
  it.each(FORMATS)(
    'reads colour type $type at $depth bits, plain and interlaced',
    async ({ type, channels, depth }) => {
      const levels = 2 ** depth;
      const palette = Array.from({ length: Math.min(levels, 256) }, (_, i) => [i, 255 - i, 7]);
      const extra = type === 3 ? [...chunk('PLTE', palette.flat()), ...chunk('tRNS', [9])] : [];
      const rgba = (samples: number[]) => {
        if (type === 3) return [...palette[samples[0]], samples[0] === 0 ? 9 : 255];
        const [a, b, c, d] = samples.map((sample) =>
          depth === 16 ? sample >> 8 : (sample * 255) / (levels - 1),
        );
        return channels < 3 ? [a, a, a, b ?? 255] : [a, b, c, d ?? 255];
      };
      for (const [width, height] of [
        [11, 9],
        [2, 1],
      ]) {
        const rows = Array.from({ length: height }, (_, y) =>
          Array.from({ length: width }, (_, x) =>
            Array.from({ length: channels }, (_, c) => crc32(`${x * x} ${y} ${c}`) % levels),
          ),
        );
        for (const interlace of [0, 1]) {
          const image = await decodeImage(
            pngFile(width, height, [type, depth, interlace], scanlinesOf(rows, depth, interlace), extra),
          );
          expect([image.width, image.height, ...image.data]).toEqual([
            width,
            height,
            ...rows.flat().flatMap(rgba),
          ]);
        }
      }
    },
  );

  it('makes the key colour transparent, and no other', async () => {
    const rgb = pngFile(2, 1, [2, 8, 0], [0, 1, 2, 3, 1, 2, 4], chunk('tRNS', [0, 1, 0, 2, 0, 3]));
    expect([...(await decodeImage(rgb)).data]).toEqual([1, 2, 3, 0, 1, 2, 4, 255]);
    const grey = pngFile(2, 1, [0, 16, 0], [0, 255, 254, 255, 255], chunk('tRNS', [255, 254]));
    expect([...(await decodeImage(grey)).data]).toEqual([255, 255, 255, 0, 255, 255, 255, 255]);
  });

  it('passes over data beyond the last row, as libpng does', async () => {
    const file = pngFile(1, 1, [0, 8, 0], new Uint8Array(1e6).fill(9, 1));
    expect([...(await decodeImage(file)).data]).toEqual([9, 9, 9, 255]);
  });

  it('is not put off by a broken colour profile', async () => {
    const file = pngFile(1, 1, [0, 8, 0], [0, 40], chunk('iCCP', [65, 0, 0, 1, 2]));
    expect([...(await decodeImage(file)).data]).toEqual([40, 40, 40, 255]);
  });

  it('reads back what it wrote, colours under zero alpha too', async () => {
    const data = Uint8Array.from([1, 2, 3, 0, 250, 128, 0, 77]);
    expect(await decodeImage(encodePng({ width: 1, height: 2, data }))).toEqual({
      width: 1,
      height: 2,
      data,
    });
  });

  it('calls a file that is cut anywhere truncated', async () => {
    const file = pngFile(2, 1, [0, 8, 0], [0, 1, 2]);
    for (let length = 4; length < file.length; length++) {
      await expect(decodeImage(file.subarray(0, length))).rejects.toThrow(/PNG file is truncated/);
    }
  });

  it.each([0, 1])('notices a wrong checksum (interlace %i)', async (interlace) => {
    const file = pngFile(1, 1, [0, 8, interlace], [0, 1]);
    file[file.length - 13] ^= 1;
    await expect(decodeImage(file)).rejects.toThrow(/damaged.*(CRC|checksum)/);
  });

  it.each([
    ['too few pixels', pngFile(4, 1, [0, 8, 0], [0, 1, 2]), /PNG file is damaged/],
    ['a side over the limit', pngFile(8193, 1, [0, 8, 0], []), /8193 x 1.*8,192/],
    ['no pixels', pngFile(0, 1, [0, 8, 0], []), /empty/],
    ['no palette', pngFile(1, 1, [3, 8, 0], [0, 0]), /PNG file is damaged/],
  ])('refuses a file with %s', async (_, file, message) => {
    await expect(decodeImage(file)).rejects.toThrow(message);
  });
});

describe('writing a PNG', () => {
  const pixels = { width: 2, height: 1, data: Uint8Array.of(1, 2, 3, 0, 250, 128, 0, 77) };

  it('gives a file that another decoder reads', () => {
    expect([...PNG.sync.read(Buffer.from(encodePng(pixels))).data]).toEqual([...pixels.data]);
  });

  it('refuses data of the wrong length', () => {
    expect(() => encodePng({ ...pixels, height: 2 })).toThrow('2 x 2 pixels cannot have 8 bytes');
  });
});
