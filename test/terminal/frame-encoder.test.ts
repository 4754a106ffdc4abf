import fc from 'fast-check';
import { CellBuffer, DEFAULT_COLOR, FrameEncoder, toAnsi } from 'iskra/terminal';
import { expect, test } from 'vitest';
import { Emulator } from './emulator.js';

const decode = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

function expectScreen(emulator: Emulator, cells: CellBuffer) {
  cells.glyphs.forEach((code, i) => {
    const glyph = code === 0 ? '' : String.fromCodePoint(code);
    const ink = glyph === ' ' ? {} : { foreground: cells.foreground[i] };
    const shown = emulator.cell(i % cells.columns, Math.floor(i / cells.columns));
    expect(shown).toMatchObject({ glyph, background: cells.background[i], ...ink });
  });
}

test('after any run of edits, the emulator shows the buffer', async () => {
  const color = fc.oneof(fc.constantFrom(DEFAULT_COLOR, 0, 0xff8800), fc.nat(0xffffff));
  const glyph = fc.constantFrom(...'  #ж▀𝐀火水').map((text) => text.codePointAt(0)!);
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
  await fc.assert(property, { numRuns: 100 });
});

test('an unchanged frame is no bytes, and one changed cell is only that cell, in synchronised output', () => {
  const [cells, encoder] = [new CellBuffer(80, 24), new FrameEncoder()];
  encoder.encode(cells);
  expect(encoder.encode(cells)).toHaveLength(0);
  cells.set(9, 4, 0x41, 0x010203);
  expect(decode(encoder.encode(cells))).toBe('\x1b[?2026h\x1b[5;10H\x1b[38;2;1;2;3;49mA\x1b[?2026l');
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
  cells.text(0, 0, 'a\x1b[2J\x9b2J\n\x7f\ud800b');
  await emulator.feed(new FrameEncoder().encode(cells));
  expect(emulator.lines()).toEqual(['a�[2J�2J���b']);
  expect(cells.toText()).toBe('a�[2J�2J���b');
});

test('a control code written straight into the arrays is not sent either', () => {
  const cells = new CellBuffer(1, 1, { colors: 'none' });
  cells.glyphs[0] = 0x07;
  expect(decode(new FrameEncoder().encode(cells))).not.toContain('\x07');
  expect([toAnsi(cells), cells.toText()]).toEqual(['�', '�']);
});

// The numbers are those of xterm's palette: 16 + 36r + 6g + b in the cube, and greys of 8 + 10n from 232.
test.each([
  ['truecolor', [0xff8700, 0x303030, 0x500000], 0x0000ff],
  ['256', [208, 236, 52], 21],
  ['16', [3, 8, 1], 12],
  ['none', [-1, -1, -1], -1],
] as const)(
  'with colours %s, orange, dark grey and an ember on blue stay apart from it',
  async (colors, inks, paper) => {
    const cells = new CellBuffer(3, 1, { colors });
    [0xff8700, 0x303030, 0x500000].forEach((color, i) => cells.set(i, 0, '*', color, 0x0000ff));
    for (const frame of [new FrameEncoder().encode(cells), toAnsi(cells)]) {
      const emulator = new Emulator(3, 1);
      await emulator.feed(frame);
      const shown = inks.map((_, i) => emulator.cell(i, 0));
      expect(shown).toEqual(inks.map((foreground) => ({ glyph: '*', foreground, background: paper })));
    }
  },
);

test('a change too small for the palette is no bytes', () => {
  const [cells, encoder] = [new CellBuffer(1, 1, { colors: '256' }), new FrameEncoder()];
  cells.set(0, 0, '*', 0xff8700);
  encoder.encode(cells);
  cells.set(0, 0, '*', 0xfe8801);
  expect(encoder.encode(cells)).toHaveLength(0);
});

test('a frame as a string shows the buffer, and leaves the default colours behind', async () => {
  const [emulator, cells] = [new Emulator(4, 3), new CellBuffer(4, 2)];
  cells.text(0, 0, 'a火', 0xff0000);
  cells.text(2, 1, 'bc', 0x00ff00, 0x000080);
  await emulator.feed(`${toAnsi(cells)}\nz`.replaceAll('\n', '\r\n'));
  expectScreen(emulator, cells);
  expect(emulator.cell(0, 2)).toEqual({ glyph: 'z', foreground: -1, background: -1 });
});
