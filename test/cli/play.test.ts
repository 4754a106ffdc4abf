import { describe, expect, test } from 'vitest';
import { Session } from '../terminal/session.js';
import { iskra, MAIN, oneParticle } from './run.js';
import { scratch } from './scratch.js';

const square = { draw: { texture: 'square' } };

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

  test('an empty frame is explained', () => {
    const { status, stderr } = play(oneParticle({ spawn: { perDistance: 5 } }));
    expect(status).toBe(0);
    expect(stderr).toContain('nothing shows');
  });
});

describe.skipIf(process.platform === 'win32')('in a terminal', () => {
  const play = (effect: object, ...options: string[]) =>
    new Session(
      '"$@"; echo status $?; stty -a',
      [MAIN, 'play', 'a.json', ...options],
      scratch({ 'a.json': effect }),
    );

  test('the terminal counts as 480 pixels high, at any size, and q quits', async () => {
    const half = oneParticle({
      size: 240,
      color: '#cb70ff',
      draw: { texture: 'square', sizeUnit: 'pixels' },
    });
    const session = play(half);
    await session.shows(/\| wasm \|.* 1 particles \| a/);
    session.resize(60, 13);
    await session.shows(/^( {60}\n){12} q quits/);
    // 12 rows of picture: the square covers rows 3 to 8 and columns 24 to 35.
    const lit = (column: number, row: number) => session.cell(column, row).background === 0xcb70ff;
    expect([lit(24, 3), lit(35, 8)]).toEqual([true, true]);
    expect([lit(23, 3), lit(24, 2), lit(36, 8), lit(35, 9)]).toEqual([false, false, false, false]);

    session.pty.write('q');
    await session.shows(/status 0/);
    await session.expectRestored();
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
    for (const count of [1, 0, 1]) await session.shows(new RegExp(`0\\.[1-9] s \\| +${count} particles`));
  });
});
