import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { Session } from '../terminal/session.js';
import { iskra, MAIN, oneParticle } from './run.js';
import { scratch } from './scratch.js';

const square = { draw: { texture: 'square' } };

/** One glyph that stays in the source's cell. */
const cellEffect = (glyph: string, top = {}) => ({
  version: 1,
  view: { center: [0, 0], height: 10 },
  emitters: [{ type: 'cells', levels: [{ color: '#ff8800', glyphs: [glyph] }] }],
  ...top,
});

describe('into a pipe', () => {
  const play = (effect: object, options = '') =>
    iskra(`play a.json ${options}`, scratch({ 'a.json': effect }));

  test('one frame of 24 lines of plain ASCII is printed', () => {
    const { status, stdout } = iskra('play teardrop-fire');
    expect(status).toBe(0);
    expect(stdout).toMatch(/^([ -~]{0,80}\n){24}$/);
    expect(stdout).toContain('@');
  });

  test('--duration picks the moment, and a square is twice as many columns as rows', () => {
    // The view is 2 units high, so a unit is 12 rows and 24 columns. At 0.5 s the square's centre is (0.5, 0.5).
    const { stdout } = play(oneParticle({ ...square, velocity: [1, 1, 0] }), '--duration 0.5');
    expect(stdout).toBe(`${' '.repeat(40)}${'@'.repeat(24)}\n`.repeat(12) + '\n'.repeat(12));
  });

  test.each([0, 3.3])('a flash of 10 ms at %d s is caught', (time) => {
    const flash = oneParticle({ lifetime: 0.01, spawn: { bursts: [{ time, count: 1 }] } });
    expect(play(flash).stdout).toContain('@');
  });

  test.each([
    ['ascii', /^[ -~\n]+$/],
    ['half', /^[ ▀▄█\n]+$/],
    ['braille', /^[ ⠁-⣿\n]+$/],
  ])('--mode %s is honoured, and faint smoke shows', (mode, glyphs) => {
    const { stdout } = iskra(`play smoke-burst --mode ${mode} --duration 0.6`);
    expect(stdout).toMatch(glyphs);
    expect(stdout.replace(/\s/g, '').length).toBeGreaterThan(10);
  });

  test.each([
    ['', '火'],
    ['--mode braille', '火'],
    ['--mode ascii', '*'],
  ])('a cell effect with "%s" prints %s', (options, glyph) => {
    expect(play(cellEffect('火'), options).stdout).toBe(
      `${'\n'.repeat(11)}${' '.repeat(40)}${glyph}${'\n'.repeat(13)}`,
    );
  });

  test('an unknown mode is bad usage', () => {
    expect(iskra('play smoke-burst --mode sixel')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('ascii, half, braille'),
    });
  });

  test('an empty frame is explained', () => {
    const { status, stderr } = play(oneParticle({ spawn: { perDistance: 5 } }));
    expect(status).toBe(0);
    expect(stderr).toContain('nothing shows');
  });
});

describe.skipIf(process.platform === 'win32')('in a terminal', () => {
  function play(effect: object, ...options: string[]) {
    const folder = scratch({ 'a.json': effect });
    const session = new Session(
      '"$@"; echo status $?; stty -a',
      [MAIN, 'play', 'a.json', ...options],
      folder,
    );
    return Object.assign(session, { file: join(folder, 'a.json') });
  }
  const at = (column: number, row: number, glyph: string) =>
    new RegExp(`^(.*\\n){${row}} {${column}}${glyph}`);

  test('the terminal counts as 480 pixels high, at any size, and q quits', async () => {
    const half = oneParticle({
      size: 240,
      color: '#cb70ff',
      draw: { texture: 'square', sizeUnit: 'pixels' },
    });
    const session = play(half);
    await session.shows(/\| wasm \|.* 1 particle +\| a/);
    session.resize(60, 14);
    await session.shows(/^( {60}\n){12} half .*\n q quit/);
    // 12 rows of picture: the square covers rows 3 to 8 and columns 24 to 35.
    const lit = (column: number, row: number) => session.cell(column, row).background === 0xcb70ff;
    expect([lit(24, 3), lit(35, 8)]).toEqual([true, true]);
    expect([lit(23, 3), lit(24, 2), lit(36, 8), lit(35, 9)]).toEqual([false, false, false, false]);

    session.pty.write('q');
    await session.shows(/status 0/);
    await session.expectRestored();
  });

  test('keys and mouse reports that hold a "q" or a second Esc do not quit, and lose no later key', async () => {
    const session = play(oneParticle());
    await session.shows(/ half /);
    // The last is a move to column 81.
    session.pty.write(['\x1b\x1b[A', '\x1b[[A', '\x1b[MCq!', '\x1b[3$', 'm'].join(''));
    await session.shows(/ braille /);
  });

  test('a terminal wider than a buffer plays, clipped', async () => {
    const session = play(oneParticle({ size: 1, color: '#cb70ff', draw: { texture: 'square' } }));
    await session.shows(/ half /);
    session.resize(2049, 10);
    await vi.waitFor(() => expect(session.cell(1024, 4).background).toBe(0xcb70ff), 20_000);
    expect([2047, 2048].map((column) => session.cell(column, 0).background)).toEqual([0, -1]);
    session.pty.write('q');
    await session.shows(/status 0/);
  });

  test('--duration ends it, the status line names the back end, and a name stays text', async () => {
    const session = play(
      oneParticle({}, { name: '\x1b]0;x\x07' }),
      '--duration',
      '0.2',
      '--backend',
      'interpreter',
    );
    await session.shows(/status 0/);
    await session.expectRestored();
    expect(session.output).toContain('| interpreter |');
    expect(session.output).toContain('\\u001b]0;x');
    expect(session.output).not.toContain('\x1b]');
  });

  test('an effect that has ended starts over', async () => {
    const session = play(oneParticle({ lifetime: 0.5 }));
    for (const count of ['1 particle ', '0 particles', '1 particle '])
      await session.shows(new RegExp(`0\\.[1-9]\\d s \\| +${count}`));
  });

  test('space pauses, s steps a sixtieth of a second, r restarts, m changes the mode and Esc quits', async () => {
    const session = play(oneParticle(square));
    await session.shows(/q quit {2}space pause {2}s step {2}r restart {2}m mode/);
    session.pty.write(' r');
    await session.shows(/half .* 0\.00 s paused/);
    session.pty.write('sssm');
    await session.shows(/⣿[^]*braille .* 0\.05 s paused/);
    session.pty.write('m ');
    await session.shows(/@[^]*ascii .* 0\.[2-9]\d s \||@[^]*ascii .* [1-9]\.\d\d s \|/);
    session.pty.write('\x1b');
    await session.shows(/status 0/);
    await session.expectRestored();
  });

  test('the arrows and the mouse move the source, which stays over the floor', async () => {
    const session = play(cellEffect('&'));
    // 22 rows of picture: the cell above and to the right of the centre.
    await session.shows(at(40, 10, '&'));
    session.pty.write('\x1b[C\x1b[C\x1b[A');
    await session.shows(at(42, 9, '&'));
    session.pty.write('\x1b[<35;8;4M');
    await session.shows(at(7, 3, '& +\n'));
    session.pty.write('\x1b[<35;8;22M');
    await session.shows(at(7, 12, '& +\n─{80}'));
  });

  test('in ASCII mode every byte is under 0x80', async () => {
    const session = play(cellEffect('火', { name: 'café 火' }), '--mode', 'ascii');
    await session.shows(/\*[^]*cafe \*/);
    writeFileSync(session.file, JSON.stringify(cellEffect('火', { ключ: 1 })));
    await session.shows(/unknown key/);
    expect([...session.output].filter((character) => character > '\x7f')).toEqual([]);
  });

  test('a save reloads; a mistake is shown as text while the last good effect plays on', async () => {
    const session = play(cellEffect('&'));
    const saveByRename = (effect: object) => {
      writeFileSync(`${session.file}~`, JSON.stringify(effect));
      renameSync(`${session.file}~`, session.file);
    };
    await session.shows(/&/);
    saveByRename(cellEffect('%'));
    await session.shows(/%/);

    writeFileSync(session.file, JSON.stringify(cellEffect('#', { '\x1b]0;x\x07': 1 })));
    await session.shows(/^ a\.json:1:\d+: .*\\u001b\]0;x[^]*%/);
    session.pty.write('\x1b[C');
    await session.shows(at(41, 10, '%'));
    expect(session.output).not.toContain('\x1b]');

    rmSync(session.file);
    await session.shows(/^ a\.json: [^]*%/);
    saveByRename(cellEffect('#'));
    await session.shows(/^ {80}\n/);
    await session.shows(at(41, 10, '#'));
  });

  test('time goes on through a resize, even to a single cell', async () => {
    const session = play(oneParticle({ lifetime: 1000 }));
    const time = async (pattern: RegExp) => Number((await session.shows(pattern))[1]);
    const before = await time(/ (0\.[5-9]\d|[1-9]\.\d\d) s/);
    const drawn = session.output.length;
    session.resize(1, 1);
    await expect.poll(() => session.output.length).toBeGreaterThan(drawn);
    session.resize(40, 12);
    expect(await time(/^(?:.*\n){10} half .* ([\d.]+) s.*\n q quit/)).toBeGreaterThanOrEqual(before);
  });
});
