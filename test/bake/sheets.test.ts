import { type Atlas, bakeSheet, bakeSheetFiles, type Pixels, type SheetOptions } from 'iskra/bake';
import { describe, expect, test } from 'vitest';
import { CLEAR, crop, effectOf, framesOf, pixelAt, readPng } from './support.js';

const clip = { duration: 1, fps: 10, width: 37, height: 30, background: CLEAR };
const one = (emitter: object, time = 0) => ({
  spawn: { bursts: [{ time, count: 1 }] },
  lifetime: 100,
  ...emitter,
});
/** Nothing at first. Then it grows, and runs into the edge. */
const comet = effectOf(
  one({ velocity: [1.2, 0.5, 0], size: '0.3 + age', color: '#ff8020', draw: { blend: 'add' } }, 0.25),
);

async function pagesOf(effect: object, options: SheetOptions) {
  const files = new Map<string, Uint8Array>();
  for await (const { name, bytes } of bakeSheetFiles(effect, options)) files.set(name, bytes);
  const read = (name: string): Atlas => JSON.parse(new TextDecoder().decode(files.get(name)));
  const first = read('sheet.json');
  const atlases = [first, ...(first.meta.related_multi_packs ?? []).map(read)];
  expect(files.size).toBe(2 * atlases.length);
  return atlases.map((atlas) => ({ atlas, picture: readPng(files.get(atlas.meta.image)!) }));
}

/** The colour of a clear pixel does not show. */
const shown = (pixel: number[]) => (pixel[3] ? pixel : [0, 0, 0, 0]);
const everyPixel = ({ width, height }: Pixels, at: (x: number, y: number) => number[]) =>
  Array.from({ length: width * height }, (_, i) => shown(at(i % width, Math.floor(i / width)))).join();

test.each([
  [{ trim: true }, false],
  [{ trim: true, margin: 0, frames: [2, 9] }, false],
  [{ trim: true, maxSize: 32 }, true],
  [{ maxSize: 100, frames: [1, 10] }, true],
  [{ maxSize: 37, margin: 0 }, true],
] as const)('with %j, the pages give back every frame', async (options, isSeveral) => {
  const exact = await framesOf(comet, { ...clip, ...options });
  const pages = await pagesOf(comet, { ...clip, ...options });
  expect(pages.length > 1).toBe(isSeveral);
  for (const { atlas, picture } of pages) {
    expect(atlas.meta.size).toEqual({ w: picture.width, h: picture.height });
    expect(Math.max(picture.width, picture.height)).toBeLessThanOrEqual(options.maxSize ?? 8192);
  }
  const restored = pages[0].atlas.animations.sheet.map((name) => {
    const { atlas, picture } = pages.find(({ atlas }) => name in atlas.frames)!;
    const { frame, spriteSourceSize: part, sourceSize, trimmed } = atlas.frames[name];
    expect([sourceSize, trimmed]).toEqual([{ w: 37, h: 30 }, 'trim' in options]);
    const cut = crop(picture, frame);
    const isIn = (x: number, y: number) => x >= 0 && y >= 0 && x < part.w && y < part.h;
    return everyPixel(exact[0], (x, y) =>
      isIn(x - part.x, y - part.y) ? pixelAt(cut, x - part.x, y - part.y) : [0, 0, 0, 0],
    );
  });
  expect(restored).toEqual(exact.map((frame) => everyPixel(frame, (x, y) => pixelAt(frame, x, y))));
});

describe('a trimmed frame', () => {
  test('shows something on each of its edges, and an empty one is a shared clear pixel', async () => {
    const { png, atlas } = await bakeSheet(comet, { ...clip, background: undefined, trim: true });
    const sheet = readPng(png);
    const shows = (part) => crop(sheet, part).data.some((byte, i) => i % 4 === 3 && byte > 0);
    const [a, b, c, ...others] = Object.values(atlas.frames).map(({ frame }) => frame);
    expect([b, c, a.w, a.h, shows(a)]).toEqual([a, a, 1, 1, false]);
    for (const frame of others) {
      const { x, y, w, h } = frame;
      const edges = [{ w: 1 }, { h: 1 }, { x: x + w - 1, w: 1 }, { y: y + h - 1, h: 1 }];
      expect(edges.map((edge) => shows({ ...frame, ...edge }))).toEqual([true, true, true, true]);
    }
  });

  test('keeps a background that shows, with a note', async () => {
    const notes: string[] = [];
    const options = { ...clip, trim: true, onNote: (text: string) => notes.push(text) };
    const { atlas } = await bakeSheet(comet, { ...options, background: [0, 0, 0, 1] });
    expect(atlas.frames['sheet-0005']).toMatchObject({ trimmed: false, frame: { w: 37, h: 30 } });
    expect(notes).toEqual([expect.stringContaining('transparent')]);
  });
});

test.each([false, true])('the pivot is the origin, with trim %s', async (trim) => {
  // 40 by 20 pixels show x from -3 to 5, and y from -0.5 to 3.5.
  const view = { center: [1, 1.5], height: 4 } as const;
  const { atlas } = await bakeSheet(comet, { ...clip, width: 40, height: 20, view, trim });
  const origin = { x: 3 / 8, y: 3.5 / 4 };
  for (const frame of Object.values(atlas.frames))
    expect(frame).toMatchObject({ pivot: origin, anchor: origin });
  expect(atlas.meta.pixelsPerUnit).toBe(5);
});

test('under a perspective camera, a billboard at the origin is at the pivot, and as wide as a unit says', async () => {
  const square = effectOf(one({ size: 1, draw: { texture: 'square' } }));
  const camera = { position: [2, 3, 4], target: [0.6, 0.5, 0] } as const;
  const { atlas } = await bakeSheet(square, { duration: 0.03, width: 120, height: 100, camera, trim: true });
  const { pivot, spriteSourceSize: part } = atlas.frames['sheet-0000'];
  expect(Math.hypot(part.x + part.w / 2 - 120 * pivot.x, part.y + part.h / 2 - 100 * pivot.y)).toBeLessThan(
    1,
  );
  // Its edges touch up to two more pixels.
  expect(Math.abs(part.w - 1 - atlas.meta.pixelsPerUnit!)).toBeLessThanOrEqual(1);
});

describe('in mipmaps', () => {
  /** The texels that bilinear filtering reads within a frame, each the mean of a square of straight RGBA. */
  function texelsOf(sheet: Pixels, { x, y, w, h }, level: number): number[][] {
    const side = 2 ** level;
    expect([sheet.width % side, sheet.height % side]).toEqual([0, 0]);
    const reach = (from: number, length: number) => {
      const [first, last] = [Math.floor(from / side - 0.5), Math.ceil((from + length) / side - 0.5)];
      return Array.from({ length: last - first + 1 }, (_, i) => side * Math.max(0, first + i));
    };
    const meanAt = (x: number, y: number) => {
      const sums = [0, 0, 0, 0];
      crop(sheet, { x, y, w: side, h: side }).data.forEach((byte, i) => (sums[i % 4] += byte / side ** 2));
      return sums;
    };
    return reach(y, h).flatMap((top) => reach(x, w).map((left) => meanAt(left, top)));
  }

  /** Frames are red and green by turns, and reach the picture's edge. */
  const blinking = effectOf(
    one({ size: '1.4 + 3 * age', color: 'vec4(mod(round(age * 10), 2), 1 - mod(round(age * 10), 2), 0, 1)' }),
  );

  test.each([
    [{}, 3],
    [{ trim: true }, 2],
    [{ trim: true, width: 256 }, 3],
    [{ trim: true, margin: 9 }, 4],
    [{ margin: 1 }, 1],
  ])('with %j, no frame takes colour from another, or from black, to level %i', async (options, level) => {
    const { png, atlas } = await bakeSheet(blinking, { ...clip, width: 61, ...options });
    const sheet = readPng(png);
    Object.values(atlas.frames).forEach(({ frame }, i) => {
      const texels = texelsOf(sheet, frame, level);
      const [own, other] = i % 2 ? [0, 1] : [1, 0];
      expect(Math.max(...texels.map((texel) => texel[other]))).toBe(0);
      // A clear texel is mixed in wherever the one beside it shows.
      const isLit = (at: number) => texels[at]?.[3] > 0;
      const mixed = texels.filter((_, at) => isLit(at - 1) || isLit(at) || isLit(at + 1));
      expect(mixed.length).toBeGreaterThan(4);
      expect(Math.min(...mixed.map((texel) => texel[own]))).toBeGreaterThan(254);
    });
  });
});

test.each([
  [{ margin: -1 }, 'margin must be whole'],
  [{ maxSize: 8193 }, '8,192'],
  [{ maxSize: 40 }, 'is 48x40 with its margin'],
  [{ maxSize: 7, trim: true }, /frame \d is \d+x\d+ when trimmed/],
  [{ maxSize: 100 }, /holds 4 frames.*bakeSheetFiles/],
  [{ maxSize: 32, trim: true }, 'bakeSheetFiles'],
  [{ duration: 10_001 }, 'at most 100,000 frames'],
])('%j is refused', async (options, message) => {
  await expect(bakeSheet(comet, { ...clip, ...options })).rejects.toThrow(message);
});
