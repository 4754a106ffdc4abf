import { expect, test } from 'vitest';
import { CellBuffer } from '../../src/terminal/cell-buffer.js';
import { drawDensityRamp } from '../../src/terminal/density-ramp.js';
import { FrameEncoder } from '../../src/terminal/frame-encoder.js';
import { drawHalfBlocks } from '../../src/terminal/half-blocks.js';
import { Emulator } from './emulator.js';

function picture(rows: number[][]) {
  const data = Uint8Array.from(rows.flat().flatMap((rgb) => [rgb >> 16, (rgb >> 8) & 255, rgb & 255, 255]));
  return { width: rows[0].length, height: rows.length, data };
}

test('a half block has the upper pixel as its foreground and the lower as its background', async () => {
  const [emulator, cells] = [new Emulator(2, 1), new CellBuffer(2, 1)];
  const upper = [0xcb70ff, 0x112233];
  const lower = [0x00ff00, 0x112233];
  drawHalfBlocks(cells, picture([upper, lower]));
  await emulator.feed(new FrameEncoder().encode(cells));
  expect(emulator.cell(0, 0)).toEqual({ glyph: '▀', foreground: 0xcb70ff, background: 0x00ff00 });
  expect(emulator.cell(1, 0)).toMatchObject({ glyph: ' ', background: 0x112233 });
});

test('the ramp runs from a space for black to @ for the brightest cell, and the faintest light shows', () => {
  const cells = new CellBuffer(4, 1);
  const upper = [0, 0x000001, 0x808080, 0x808080];
  const lower = [0, 0x000000, 0x000000, 0x808080];
  drawDensityRamp(cells, picture([upper, lower]));
  expect(cells.toText()).toBe(' .+@\n');
});

test('text past the edge is cut off and does not run into the next row', () => {
  const cells = new CellBuffer(3, 2);
  cells.print(-1, 0, 'abcdef');
  expect(cells.toText()).toBe('bcd\n\n');
});
