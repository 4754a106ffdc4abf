import { cpu, createWorld } from 'iskra';
import { CellBuffer, drawWorld, type DrawWorldOptions, FrameEncoder } from 'iskra/terminal';
import { describe, expect, test } from 'vitest';
import { MODES } from '../../src/terminal/modes/mode.js';
import { Emulator } from './emulator.js';

const square = (keys = {}) => ({
  spawn: { bursts: [{ time: 0, count: 1 }] },
  draw: { texture: 'square' },
  ...keys,
});
/** Stays in the source's cell. */
const glyph = (glyph: string) => ({ type: 'cells', levels: [{ color: '#ff8800', glyphs: [glyph] }] });

async function worldOf(emitters: object[], position = [0, 0], yDown = false) {
  const world = createWorld(cpu(), { yDown });
  world.spawn(await world.load({ version: 1, emitters }), { position });
  world.update(0.05);
  return world;
}

function dotted(columns: number, rows: number) {
  const cells = new CellBuffer(columns, rows);
  cells.fill({ column: 0, row: 0, columns, rows }, '.', 0x808080, 0x000040);
  return cells;
}

describe('cell emitters', () => {
  test.each(MODES)('keep their glyph, and the background of the map, in mode %s', async (mode) => {
    const [cells, wanted] = [dotted(3, 2), dotted(3, 2)];
    drawWorld(cells, await worldOf([glyph('&')], [2, 0], true), { mode });
    wanted.set(2, 0, '&', 0xff8800, 0x000040);
    expect(cells.toCells()).toEqual(wanted.toCells());
  });

  test.each([
    [true, '...\n..&\n...\n...'],
    [false, '...\n...\n..&\n...'],
  ])('the camera is the corner of least x and y; yDown %s', async (yDown, wanted) => {
    const cells = dotted(3, 4);
    drawWorld(cells, await worldOf([glyph('&')], [-7.5, 21.5], yDown), { camera: [-10, 20] });
    expect(cells.toText()).toBe(wanted);
  });

  test('an area shifts them and cuts them off, wide ones too', async () => {
    const area = { column: 1, row: 1, columns: 2, rows: 1 };
    const cells = dotted(4, 3);
    for (const position of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ]) {
      drawWorld(cells, await worldOf([glyph('火')], position, true), { area });
    }
    expect(cells.toText()).toBe('....\n....\n....');
    drawWorld(cells, await worldOf([glyph('火')], [0, 0], true), { area });
    expect(cells.toText()).toBe('....\n.火.\n....');
  });

  test('a glyph beyond ASCII has a fallback in ASCII mode', async () => {
    const cells = dotted(3, 1);
    drawWorld(cells, await worldOf([glyph('火')]), { mode: 'ascii' });
    expect(cells.toText()).toBe('*..');
  });
});

describe('ordinary emitters', () => {
  test.each([
    ['ascii', '@'],
    ['half', '█'],
    ['braille', '⣿'],
  ] as const)('a square is twice as many columns as rows in mode %s', async (mode, full) => {
    const world = await worldOf([square({ size: 4 })]);
    const framings: DrawWorldOptions[] = [{ camera: [-4, -2] }, { view: { center: [0, 0], height: 8 } }];
    for (const framing of framings) {
      const cells = new CellBuffer(8, 4, { colors: 'none' });
      drawWorld(cells, world, { ...framing, mode });
      expect(cells.toText()).toBe(`\n  ${full.repeat(4)}\n  ${full.repeat(4)}\n`);
    }
  });

  test.each([true, false])('they line up with cells, and leave the rest; yDown %s', async (yDown) => {
    const cells = dotted(4, 5);
    // One column to the right of the glyph and two rows up, as large as a cell.
    const block = square({ position: [1, 2, 0], size: [1, 2] });
    drawWorld(cells, await worldOf([block, glyph('&')], [11.5, 22.5], yDown), {
      mode: 'ascii',
      camera: [10, 20],
    });
    expect(cells.toText()).toBe('..@.\n....\n.&..\n....\n....');
    expect(cells.get(3, 0)).toEqual({ glyph: '.', foreground: 0x808080, background: 0x000040 });
  });

  test.each([
    [0.75, '▀'],
    [0.25, '▄'],
  ])("a half block at y = %d leaves the terminal's background in its other half", async (y, glyph) => {
    const [emulator, cells] = [new Emulator(1, 1), new CellBuffer(1, 1)];
    drawWorld(cells, await worldOf([square({ color: '#cb70ff' })], [0.5, y]));
    await emulator.feed(new FrameEncoder().encode(cells));
    expect(emulator.cell(0, 0)).toEqual({ glyph, foreground: 0xcb70ff, background: -1 });
  });

  // Unicode numbers the dots 1, 2, 3, 7 down the left, and 4, 5, 6, 8 down the right.
  test.each([...[...'⠁⠈⠂⠐⠄⠠⡀⢀'].entries()])('braille pixel %d is %s', async (i, dot) => {
    const cells = new CellBuffer(1, 1);
    const position = [0.25 + 0.5 * (i % 2), 0.125 + 0.25 * (i >> 1)];
    drawWorld(cells, await worldOf([square({ size: 0.5 })], position, true), { mode: 'braille' });
    expect(cells.toText()).toBe(dot);
  });

  test("a faint glow tints the background and leaves the map's glyph", async () => {
    const cells = dotted(1, 1);
    drawWorld(cells, await worldOf([square({ size: 9, color: [1, 0, 0, 0.2] })]));
    // 0.2 × 255 = 0x33, and 0.8 × 0x40 = 0x33.
    expect(cells.get(0, 0)).toEqual({ glyph: '.', foreground: 0x808080, background: 0x330033 });
  });

  test('a boost brightens until the picture is full, and no further than it may', async () => {
    const world = await worldOf([square({ size: 9, color: [1, 1, 1, 0.2] })]);
    const cells = new CellBuffer(1, 1);
    expect(drawWorld(cells, world, { mode: 'ascii', boost: 2 })).toBe(2);
    expect(cells.toText()).toMatch(/[-=+*]/);
    expect(drawWorld(cells, world, { mode: 'ascii', boost: 16 })).toBeCloseTo(5);
    expect(cells.toText()).toBe('@');
  });

  const depths = ['truecolor', '256', '16', 'none'] as const;
  test.each(MODES.flatMap((mode) => depths.map((colors) => [mode, colors] as const)))(
    'smoke-burst shows in mode %s with colours %s',
    async (mode, colors) => {
      const world = createWorld(cpu());
      const effect = await world.load('presets/smoke-burst.json');
      world.spawn(effect).seek(0.4);
      const [emulator, cells] = [new Emulator(80, 24), new CellBuffer(80, 24, { colors })];
      drawWorld(cells, world, { mode, view: effect.view });
      await emulator.feed(new FrameEncoder().encode(cells));
      const black = colors === '256' ? 16 : 0;
      const shown = Array.from(cells.glyphs, (_, i) => emulator.cell(i % 80, Math.floor(i / 80)));
      expect(shown.filter((cell) => cell.glyph !== ' ' && cell.foreground !== black).length).toBeGreaterThan(
        20,
      );
    },
  );
});

test('bad options are refused', async () => {
  const world = await worldOf([square()]);
  const draw = (options: object) => () => drawWorld(new CellBuffer(2, 2), world, options);
  expect(draw({ mode: 'sixel' })).toThrow(/ascii, half, braille; got sixel/);
  expect(draw({ camera: [NaN, 0] })).toThrow(/finite/);
  expect(draw({ view: { center: [0, 0], height: 0 } })).toThrow(/positive height/);
  expect(draw({ area: { columns: 1, rows: 1 } })).toThrow(/whole numbers/);
  expect(draw({ boost: 0 })).toThrow(/1 or more/);
});
