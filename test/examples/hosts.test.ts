import { describe, expect, test, vi } from 'vitest';
import { Session } from '../terminal/session.js';

const WAIT = { timeout: 20_000, interval: 10 };

/** Ink draws only its last frame where it finds `CI` set. */
const run = (file: string) =>
  new Session('trap : INT; CI=false FORCE_COLOR=3 "$@"; echo "status $?"; stty -a', [file]);

/** The glyphs in a part of the screen, but for spaces. */
function glyphsIn(session: Session, [left, top, right, bottom]: number[]) {
  const found = [];
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const cell = session.cell(column, row);
      if (cell.glyph.trim()) found.push({ column, row, ...cell });
    }
  }
  return found;
}

describe.skipIf(process.platform === 'win32')('in a pseudo-terminal', () => {
  test("a flame burns inside Ink's border, in warm 24-bit colours, and q quits", async () => {
    const session = run('examples/ink.js');
    const look = (earlier?: unknown) => {
      const lines = session.lines();
      const top = lines.findIndex((line) => line.startsWith('╭'));
      expect(lines.slice(top + 1, top + 10).map((line) => line[0] + line[22])).toEqual(Array(9).fill('││'));
      const flame = glyphsIn(session, [1, top + 1, 21, top + 9]);
      expect(new Set(flame.map(({ row }) => row)).size).toBeGreaterThanOrEqual(3);
      const { foreground } = session.cell(11, top + 9);
      expect(foreground >> 16).toBeGreaterThan(Math.max(200, foreground & 255));
      expect(flame).not.toEqual(earlier);
      return flame;
    };
    const first = await vi.waitFor(() => look(), WAIT);
    await vi.waitFor(() => look(first), WAIT);
    session.pty.write('q');
    await session.shows(/status 0/);
  });

  test("flames burn in rot.js's dungeon, and leave its walls alone", async () => {
    const session = run('examples/rot.js');
    // rot.js reduces the walls' #555555 to this one of 256 colours.
    const WALL = 16 + 36 + 6 + 1;
    const look = (earlier?: unknown) => {
      const all = glyphsIn(session, [0, 0, 79, 22]);
      const flames = all.filter(({ foreground }) => foreground !== WALL);
      expect(session.lines()[22]).toBe('#'.repeat(80));
      expect(flames.length).toBeGreaterThan(40);
      expect(flames).not.toEqual(earlier);
      return { flames, walls: all.filter(({ foreground }) => foreground === WALL) };
    };
    const first = await vi.waitFor(() => look(), WAIT);
    const second = await vi.waitFor(() => look(first.flames), WAIT);
    expect(second.walls).toEqual(first.walls);
    session.pty.write('\x03');
    await session.shows(/status 0/);
  });

  test('the game takes keys and clicks, restarts, and hands the terminal back', async () => {
    const session = run('examples/game/main.js');
    await session.shows(/Braziers lit 0\/5/);
    const PLAYER = 0x80ffff;
    const player = () => glyphsIn(session, [0, 0, 79, 22]).find(({ foreground }) => foreground === PLAYER);
    await vi.waitFor(() => expect(player()).toMatchObject({ column: 8, row: 20, glyph: '@' }), WAIT);

    // A click on the ceiling above the player, counted from 1.
    session.pty.write('\x1b[<0;9;11M');
    await vi.waitFor(() => expect(glyphsIn(session, [10, 10, 15, 12]).length).toBeGreaterThan(3), WAIT);
    session.pty.write('\x1b[C');
    await vi.waitFor(() => expect(player()?.column).toBeGreaterThan(8), WAIT);
    session.pty.write('r');
    await vi.waitFor(() => expect(player()?.column).toBe(8), WAIT);

    session.pty.write('q');
    await session.shows(/status 0/);
    await session.expectRestored();
  });
});
