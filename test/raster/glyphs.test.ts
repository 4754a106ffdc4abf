import { frameCells, loadGlyphs, rasterize, type CellBatch, type Pixels } from 'iskra/raster';
import BitmapFont from 'simple-bitmap-font';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { batch, draw as drawSquare, light, pixel, WHITE } from './scene.js';

type Cell = [x: number, y: number, glyph: string, color?: number[]];

const glyphs = await loadGlyphs();

function cells(...list: Cell[]): CellBatch {
  return {
    emitter: 'test',
    count: list.length,
    x: Int32Array.from(list, ([x]) => x),
    y: Int32Array.from(list, ([, y]) => y),
    glyph: Uint32Array.from(list, ([, , glyph]) => glyph.codePointAt(0)!),
    color: Uint8Array.from(list.flatMap(([, , , color]) => color ?? WHITE)),
  };
}

/** Cells (0, 0) to (1, 1), of 8 x 16 pixels each. */
function draw(batches: CellBatch[], yDown = true): Pixels {
  const camera = frameCells({ center: [1, 1], height: 2 }, 16, 32, { yDown });
  return rasterize(glyphs.spritesOfCells(batches), { width: 16, height: 32, camera, yDown });
}

/** The rows of a part of the picture: `X` is white, a space black, and `?` anything between. */
function dots(picture: Pixels, left = 0, top = 0, width = 8, height = 16): string[] {
  const dot = (x: number, y: number) => ({ 0: ' ', 255: 'X' })[pixel(picture, x, y)[0]] ?? '?';
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => dot(left + x, top + y)).join(''),
  );
}

const repeat = (row: string, count: number) => Array<string>(count).fill(row);

test.each([...'F@&.~éΩ'])("%s has the dots that the font's own package prints", (glyph) => {
  const printed: string = new BitmapFont().getBitmapStringFromString_vertical(glyph);
  const rows = printed.split('\n').slice(0, 8);
  expect(dots(draw([cells([0, 0, glyph])]))).toEqual(rows.flatMap((row) => repeat(row.padEnd(8), 2)));
});

const require = createRequire(import.meta.url);
const woff = readFileSync(require.resolve('@fontsource/unifontex/files/unifontex-latin-400-normal.woff'));
const unifont = require('opentype.js').parse(Uint8Array.from(woff).buffer, { lowMemory: true });

test.each([...'★♥▲Жώł→火龍ア한🔥'])(
  "%s has the dots of Unifont's outline, as an SVG renderer fills it",
  async (glyph) => {
    const path = unifont.charToGlyph(glyph).getPath(0, 14, 16).toPathData({ flipY: false, optimize: false });
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16"><path d="${path}"/></svg>`;
    const alpha = await sharp(Buffer.from(svg)).extractChannel('alpha').raw().toBuffer();
    const rows = Array.from(alpha, (byte) => (byte > 127 ? 'X' : ' '))
      .join('')
      .match(/.{16}/g);
    expect(rows!.join('')).toContain('X');
    expect(dots(draw([cells([0, 0, glyph])]), 0, 0, 16, 16)).toEqual(rows);
  },
);

test('braille shows its raised dots alone', () => {
  // U+2895 has the dots 1, 3, 5 and 8.
  const rows = dots(draw([cells([0, 0, '⢕'])])).filter((_, y) => y % 4 === 1);
  expect(rows).toEqual([' XX     ', '     XX ', ' XX     ', '     XX ']);
  expect(light(draw([cells([0, 0, '\u2800'])]))).toBe(0);
});

test('y runs either way, and glyphs stay upright', () => {
  const quadrant = [...repeat('XXXX    ', 8), ...repeat('        ', 8)];
  expect(dots(draw([cells([1, 0, '▘'])], true), 8, 0)).toEqual(quadrant);
  expect(dots(draw([cells([1, 0, '▘'])], false), 8, 16)).toEqual(quadrant);
});

test('a glyph takes its colour and alpha', () => {
  expect(pixel(draw([cells([0, 0, '█', [200, 100, 0, 51]])]), 4, 4)).toEqual([40, 20, 0, 255]);
});

test('a space is blank, and a glyph that the font lacks is a box of its width', () => {
  expect(light(draw([cells([0, 0, ' '])]))).toBe(0);
  expect(dots(draw([cells([0, 0, '\ue000'])]), 0, 4, 16, 1)).toEqual(['X     X         ']);
  expect(dots(draw([cells([0, 0, '\u{30000}'])]), 0, 4, 16, 1)).toEqual(['XX          XX  ']);
});

test('a cell shows only the last glyph put there, unless that one is clear', () => {
  expect(draw([cells([0, 0, '@']), cells([0, 0, '.'])])).toEqual(draw([cells([0, 0, '.'])]));
  expect(draw([cells([0, 0, '@']), cells([0, 0, '.', [9, 9, 9, 0]])])).toEqual(draw([cells([0, 0, '@'])]));
  expect(draw([cells([0, 0, '火']), cells([1, 0, '.'])])).toEqual(draw([cells([1, 0, '.'])]));
});

test('thousands of cells are told apart', () => {
  const grid = cells(...Array.from({ length: 4096 }, (_, i): Cell => [(i % 64) - 32, (i >> 6) - 32, '#']));
  expect(glyphs.spritesOfCells([grid, grid]).map(({ count }) => count)).toEqual([0, 4096]);
});

test('at an awkward size, cells are whole pixels, half as wide as high, with no seams', () => {
  const [width, height] = [101, 75];
  const camera = frameCells({ center: [0.83, 1.21], height: 3.3 }, width, height);
  const block = cells([0, 0, '█'], [1, 0, '█'], [0, 1, '█'], [1, 1, '█']);
  const picture = rasterize(glyphs.spritesOfCells([block]), { width, height, camera });
  const lit = dots(picture, 0, 0, width, height).map((row) => row.trim());
  // 75 / 3.3 is 22.7 pixels a row, so a cell is 11 x 22.
  expect(lit.filter(Boolean)).toEqual(repeat('X'.repeat(22), 44));
});

test('among cells, a square sprite stays square, at the place of its cell', () => {
  const camera = frameCells({ center: [1, 1], height: 2 }, 16, 32);
  const picture = rasterize([batch([{ x: 1.5, y: 1.5, width: 1 }])], { width: 16, height: 32, camera });
  const blank = (rows: number) => repeat(' '.repeat(16), rows);
  expect(dots(picture, 0, 0, 16, 32)).toEqual([...blank(4), ...repeat('        XXXXXXXX', 8), ...blank(20)]);
});

test('with square units, a glyph fills one unit', () => {
  const picture = drawSquare([...glyphs.spritesOfCells([cells([0, 0, '█'])], { square: true })]);
  expect([light(picture), pixel(picture, 8, 7)]).toEqual([1, WHITE]);
});
