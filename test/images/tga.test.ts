import fc from 'fast-check';
import { decodeImage } from 'iskra/raster';
import { describe, expect, it } from 'vitest';
import { tgaFile, type TgaFile } from './tga-files.js';

type Kind = Pick<TgaFile, 'type' | 'bits' | 'alphaBits' | 'palette'> & {
  stored: number[][];
  rgba: number[][];
};

const OPAQUE = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
];
const BGR = [
  [0, 0, 255],
  [0, 255, 0],
  [255, 0, 0],
];
const BGRA = [
  [3, 2, 1, 4],
  [0, 255, 0, 0],
  [255, 0, 0, 255],
];
const RGBA = [
  [1, 2, 3, 4],
  [0, 255, 0, 0],
  [0, 0, 255, 255],
];
const ARGB1555 = [
  [0x00, 0xfc],
  [0xe0, 0x03],
  [0x1f, 0x80],
];

const KINDS: Record<string, Kind> = {
  '8-bit grey': {
    type: 3,
    bits: 8,
    stored: [[0], [90], [255]],
    rgba: [0, 90, 255].map((v) => [v, v, v, 255]),
  },
  'grey with alpha': {
    type: 3,
    bits: 16,
    alphaBits: 8,
    stored: [
      [7, 0],
      [90, 20],
      [255, 255],
    ],
    rgba: [
      [7, 7, 7, 0],
      [90, 90, 90, 20],
      [255, 255, 255, 255],
    ],
  },
  '15-bit colour': { type: 2, bits: 15, stored: ARGB1555, rgba: OPAQUE },
  '16-bit colour with no alpha bit': { type: 2, bits: 16, stored: ARGB1555, rgba: OPAQUE },
  '16-bit colour with an alpha bit': {
    type: 2,
    bits: 16,
    alphaBits: 1,
    stored: ARGB1555,
    rgba: [OPAQUE[0], [0, 255, 0, 0], OPAQUE[2]],
  },
  '24-bit colour': { type: 2, bits: 24, stored: BGR, rgba: OPAQUE },
  '24-bit colour with an unused palette': {
    type: 2,
    bits: 24,
    palette: { bits: 24, first: 0, entries: BGR },
    stored: BGR,
    rgba: OPAQUE,
  },
  '32-bit colour with alpha': { type: 2, bits: 32, alphaBits: 8, stored: BGRA, rgba: RGBA },
  '32-bit colour with padding': {
    type: 2,
    bits: 32,
    stored: BGRA,
    rgba: [[1, 2, 3, 255], OPAQUE[1], OPAQUE[2]],
  },
  'a 16-bit palette': {
    type: 1,
    bits: 8,
    palette: { bits: 16, first: 0, entries: ARGB1555 },
    stored: [[0], [1], [2]],
    rgba: OPAQUE,
  },
  'a 24-bit palette that starts at 5': {
    type: 1,
    bits: 8,
    palette: { bits: 24, first: 5, entries: BGR },
    stored: [[5], [6], [7]],
    rgba: OPAQUE,
  },
  'a 32-bit palette with 16-bit indices': {
    type: 1,
    bits: 16,
    palette: { bits: 32, first: 256, entries: BGRA },
    stored: [
      [0, 1],
      [1, 1],
      [2, 1],
    ],
    rgba: RGBA,
  },
};

/** Three by three, and unlike every mirror image of itself. */
const PATTERN = [0, 0, 1, 1, 2, 2, 2, 1, 0];

const layouts = (kind: Kind) =>
  [0, 1, 2, 3, 4, 5, 6, 7].map((flags) =>
    tgaFile({
      ...kind,
      width: 3,
      pixels: PATTERN.map((i) => kind.stored[i]),
      runLength: !!(flags & 1),
      fromTop: !!(flags & 2),
      fromRight: !!(flags & 4),
    }),
  );

const onePixel = (bgra: number[], rest: Partial<TgaFile> = {}) =>
  tgaFile({ type: 2, bits: 32, width: 1, pixels: [bgra], ...rest });

describe('TGA', () => {
  it.each(Object.keys(KINDS))('reads %s, raw and run-length coded, from all four origins', async (name) => {
    for (const file of layouts(KINDS[name])) {
      const { width, height, data } = await decodeImage(file);
      expect([width, height, ...data]).toEqual([3, 3, ...PATTERN.flatMap((i) => KINDS[name].rgba[i])]);
    }
  });

  it.each([
    [0, 8, [30, 20, 10, 255]],
    [1, 8, [30, 20, 10, 255]],
    [2, 8, [30, 20, 10, 255]],
    [3, 0, [30, 20, 10, 51]],
    [4, 8, [150, 100, 50, 51]],
  ])('lets attributes type %i overrule a header with %i alpha bits', async (attributes, alphaBits, rgba) => {
    expect([...(await decodeImage(onePixel([10, 20, 30, 51], { attributes, alphaBits }))).data]).toEqual(
      rgba,
    );
  });

  it('takes alpha that is zero everywhere for padding, unless the extension area vouches for it', async () => {
    expect((await decodeImage(onePixel([1, 2, 3, 0], { alphaBits: 8 }))).data[3]).toBe(255);
    expect((await decodeImage(onePixel([1, 2, 3, 0], { alphaBits: 8, attributes: 3 }))).data[3]).toBe(0);
  });

  it('calls a file that is cut anywhere truncated', async () => {
    for (const file of layouts(KINDS['a 16-bit palette']).slice(0, 2)) {
      for (let length = 3; length < file.length; length++) {
        await expect(decodeImage(file.subarray(0, length))).rejects.toThrow(/TGA file is truncated/);
      }
    }
  });

  it('names a colour that is not in the palette', async () => {
    const file = tgaFile({ ...KINDS['a 24-bit palette that starts at 5'], width: 1, pixels: [[4]] });
    await expect(decodeImage(file)).rejects.toThrow('colour 4 is not in its palette');
  });

  it('refuses a side over the limit from the header alone', async () => {
    const header = onePixel([0, 0, 0, 0]);
    header.set([0x01, 0x20], 14);
    await expect(decodeImage(header)).rejects.toThrow(/1 x 8193.*8,192/);
  });

  it('answers a mutated file with whole pixels or an error of its own', async () => {
    const files = fc.constantFrom(
      ...Object.values(KINDS).flatMap(layouts),
      onePixel([1, 2, 3, 4], { attributes: 4 }),
    );
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
    const property = fc.asyncProperty(files, edits, async (file, changes) => {
      const bytes = file.slice();
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      await decodeImage(bytes).then(
        ({ width, height, data }) => expect(data.length).toBe(width * height * 4),
        (error: Error) => expect(`${error.name}: ${error.message}`).toMatch(/^Error: the .*TGA/),
      );
    });
    await fc.assert(property, { numRuns: 3000, seed: 1 });
  });
});
