import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CellBuffer, DEFAULT_COLOR } from '../../src/terminal/cell-buffer.js';
import { FrameEncoder } from '../../src/terminal/frame-encoder.js';
import { Emulator } from './emulator.js';

const decode = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

function expectScreen(emulator: Emulator, cells: CellBuffer) {
  cells.glyphs.forEach((code, i) => {
    const glyph = String.fromCodePoint(code);
    const ink = glyph === ' ' ? {} : { foreground: cells.foreground[i] };
    const shown = emulator.cell(i % cells.columns, Math.floor(i / cells.columns));
    expect(shown).toMatchObject({ glyph, background: cells.background[i], ...ink });
  });
}

test('after any run of edits, the emulator shows the buffer', async () => {
  const color = fc.oneof(fc.constantFrom(DEFAULT_COLOR, 0, 0xff8800), fc.nat(0xffffff));
  const glyph = fc.constantFrom(...' #ж▀𝐀').map((text) => text.codePointAt(0)!);
  const edit = fc.tuple(fc.nat(11), fc.nat(2), glyph, color, color);
  const frames = fc.array(fc.array(edit, { maxLength: 40, size: 'max' }), { minLength: 2, maxLength: 5 });
  const property = fc.asyncProperty(frames, async (frames) => {
    const [emulator, cells, encoder] = [new Emulator(12, 3), new CellBuffer(12, 3), new FrameEncoder()];
    for (const edits of frames) {
      for (const edit of edits) cells.set(...edit);
      await emulator.feed(encoder.encode(cells));
      expectScreen(emulator, cells);
    }
  });
  await fc.assert(property, { numRuns: 50 });
});

test('an unchanged frame is no bytes, and one changed cell is only that cell, in synchronised output', () => {
  const [cells, encoder] = [new CellBuffer(80, 24), new FrameEncoder()];
  encoder.encode(cells);
  expect(encoder.encode(cells)).toHaveLength(0);
  cells.set(9, 4, 0x41, 0x010203);
  expect(decode(encoder.encode(cells))).toBe('\x1b[?2026h\x1b[5;10H\x1b[38;2;1;2;3m\x1b[49mA\x1b[?2026l');
});

test('the costliest frame fits: every cell has two new colours and a four-byte glyph', async () => {
  const [emulator, cells] = [new Emulator(2, 120), new CellBuffer(2, 120)];
  cells.glyphs.forEach((_, i) => cells.set(i % 2, i >> 1, 0x1d400, 0xfffffe + (i % 2), 0xeeeeee + (i % 2)));
  await emulator.feed(new FrameEncoder().encode(cells));
  expectScreen(emulator, cells);
});

test('a new size or an invalidation repaints every cell without clearing the screen', async () => {
  const [emulator, encoder, small] = [new Emulator(40, 12), new FrameEncoder(), new CellBuffer(40, 12)];
  encoder.encode(new CellBuffer(80, 24));
  for (const disturb of [() => {}, () => encoder.invalidate()]) {
    await emulator.feed(`\x1b[H${'x'.repeat(40 * 12)}`);
    disturb();
    const frame = decode(encoder.encode(small));
    expect(frame).not.toContain('J');
    await emulator.feed(frame);
    expectScreen(emulator, small);
  }
});

test('control characters in cells are shown as U+FFFD, not obeyed', async () => {
  const [emulator, cells] = [new Emulator(12, 1), new CellBuffer(12, 1)];
  cells.print(0, 0, 'a\x1b[2J\x9b2J\n\x7f\ud800b');
  await emulator.feed(new FrameEncoder().encode(cells));
  expect(emulator.lines()).toEqual(['a�[2J�2J���b']);
  expect(cells.toText()).toBe('a�[2J�2J���b\n');
});
