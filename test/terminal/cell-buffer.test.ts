import { CellBuffer, type ColorDepth } from 'iskra/terminal';
import { expect, test } from 'vitest';

function line(text: string, columns = 6, options = {}) {
  const cells = new CellBuffer(columns, 1, options);
  cells.text(0, 0, text);
  return cells;
}

test('text past the edge is cut off and does not run into the next row', () => {
  const cells = new CellBuffer(3, 2);
  expect(cells.text(-1, 0, 'abcdef')).toBe(5);
  expect(cells.toText()).toBe('bcd\n');
  expect(cells.get(3, 0)).toBeUndefined();
});

test('a glyph keeps the background under it unless it brings one', () => {
  const cells = new CellBuffer(2, 1);
  cells.clear(0x111111);
  cells.set(0.9, 0.9, '@', 0xffffff);
  cells.set(1, 0, 0x23, 0x808080, 0x222222);
  expect(cells.toCells()).toEqual([
    [
      { glyph: '@', foreground: 0xffffff, background: 0x111111 },
      { glyph: '#', foreground: 0x808080, background: 0x222222 },
    ],
  ]);
});

test('a wide glyph takes two cells', () => {
  expect(
    line('火a', 3)
      .toCells()[0]
      .map(({ glyph }) => glyph),
  ).toEqual(['火', '', 'a']);
});

test.each([
  [0, 'x', 'x 水a'],
  [1, 'x', ' x水a'],
  [1, '木', ' 木 a'],
])('overwriting half of a wide glyph clears both halves: column %d, %s', (column, glyph, wanted) => {
  const cells = line('火水a');
  cells.set(column, 0, glyph);
  expect(cells.toText()).toBe(wanted);
});

test('a wide glyph is never cut by an edge, an area or a resize', () => {
  const cells = line('abcdef');
  cells.set(5, 0, '火');
  cells.set(-1, 0, '火');
  expect(cells.toText()).toBe(' bcde');
  cells.fill({ column: 1, row: 0, columns: 3, rows: 1 }, '火');
  expect(cells.toText()).toBe(' 火 e');
  cells.resize(2, 2);
  expect(cells.toText()).toBe('\n');
});

test('a resize keeps what fits', () => {
  const cells = new CellBuffer(3, 2);
  cells.text(0, 1, 'abc', 1, 2);
  cells.resize(2, 3);
  expect(cells.toText()).toBe('\nab\n');
  expect(cells.get(1, 1)).toEqual({ glyph: 'b', foreground: 1, background: 2 });
});

test('what takes no cell never gets in', () => {
  const codes = [0, 0x1b, 0x9b, 0x301, 0x200b, 0x202e, 0xd800, 0x110000, -1, NaN];
  const cells = new CellBuffer(codes.length, 1);
  codes.forEach((code, column) => cells.set(column, 0, code));
  expect([...cells.glyphs]).toEqual(codes.map(() => 0xfffd));
  expect(line('e\u0301x\u0301y').toText()).toBe('\u00e9xy');
});

test('an ASCII buffer holds look-alikes', () => {
  expect(line('é·─│┼█火\x1ba', 12, { ascii: true }).toText()).toBe('e.-|+#*?a');
});

test('a bad size, depth or colour is refused', () => {
  expect(() => new CellBuffer(1.5, 1)).toThrow(/whole numbers.*1\.5 x 1/);
  expect(() => new CellBuffer(1, 1, { colors: 'many' as ColorDepth })).toThrow(/truecolor.*got many/);
  expect(() => line('').set(0, 0, 'a', '#fff' as never)).toThrow(/colour.*got #fff/);
});
