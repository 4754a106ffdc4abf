import { EventEmitter } from 'node:events';
import { Writable } from 'node:stream';
import { Screen } from 'iskra/terminal';
import { describe, expect, test } from 'vitest';
import { Emulator } from './emulator.js';
import { Session } from './session.js';

const REPORT = '"$@"; echo status $?; stty -a';

async function start(script = REPORT) {
  const session = new Session(script, ['test/terminal/screen-host.js']);
  const [, pid] = await session.shows(/pid (\d+) at 80x24/);
  expect(session.terminal.buffer.active.type).toBe('alternate');
  expect(await session.hasMode(25)).toBe(false);
  expect(session.terminal.modes.mouseTrackingMode).toBe('any');
  return { session, pid: Number(pid) };
}

describe.skipIf(process.platform === 'win32')('in a pseudo-terminal', () => {
  test('close restores the terminal and the signal handlers, and lets the program end', async () => {
    const { session } = await start('"$@"; echo status $?');
    session.pty.write('c');
    await session.shows(/listeners restored: true[^]*status 0/);
    await session.expectRestored();
  });

  // A shell reports death by a signal as 128 plus its number.
  test.each([
    ['process.exit', 'e', /status 3/],
    ['a throw, whose message stays on screen', 't', /Error: the host threw[^]*status 1\n/],
    ['Ctrl-C', '\x03', /status 130/],
  ])('the terminal is restored after %s', async (_, key, outcome) => {
    const { session } = await start();
    session.pty.write(key);
    await session.shows(outcome);
    await session.expectRestored();
  });

  test.each([
    ['SIGHUP', /status 129/],
    ['SIGINT', /status 130/],
    ['SIGTERM', /status 143/],
  ])('%s restores the terminal and still ends the program', async (signal, outcome) => {
    const { session, pid } = await start();
    process.kill(pid, signal);
    await session.shows(outcome);
    await session.expectRestored();
  });

  test.each(['Ctrl-Z', 'SIGTSTP'])('%s gives the terminal to the shell, and fg repaints', async (cause) => {
    const { session, pid } = await start(`set -m; ${REPORT}; read _; fg; echo ended $?`);
    if (cause === 'Ctrl-Z') session.pty.write('\x1a');
    else process.kill(pid, 'SIGTSTP');
    await session.expectRestored();
    session.pty.write('\n');
    await session.shows(/pid \d+ at 80x24/);
    session.pty.write('e');
    await session.shows(/ended 3/);
  });

  test('a closed pipe ends the program quietly', async () => {
    const host = `import { Screen } from './dist/entries/terminal.js';
      const screen = new Screen();
      setInterval(() => screen.draw((cells) => cells.text(0, 0, String(Date.now()))), 1);`;
    const script = '{ "$@"; echo status $? >&2; } | head -c 1 >/dev/null; stty -a';
    const session = new Session(script, ['--input-type=module', '-e', host]);
    await session.shows(/^status 0\n/);
    await session.expectRestored();
  });

  test('a resize is followed', async () => {
    const { session } = await start();
    session.resize(40, 12);
    await session.shows(/at 40x12/);
    expect(session.lines()[11]).toMatch(/^pid \d+ at 40x12 *$/);
  });
});

test('a frame is one write, and a slow reader makes frames drop rather than queue', async () => {
  const writes: string[] = [];
  let finishWrite = () => {};
  const output = new Writable({
    write(chunk, _, done) {
      writes.push(String(chunk));
      finishWrite = done;
    },
  });
  const screen = new Screen({ output, input: {} as NodeJS.ReadStream });
  const draw = (text: string) => screen.draw((cells) => cells.text(0, 0, text));
  const letReaderCatchUp = () => new Promise((resolve) => setImmediate(resolve, finishWrite()));

  await letReaderCatchUp();
  for (const text of ['X', 'Y', 'Y']) draw(text);
  await letReaderCatchUp();
  draw('Z');
  screen.close();
  expect(writes.slice(1).map((frame) => frame.match(/[XYZ]/g))).toEqual([['X'], ['Z']]);
});

test('a resize from 80×24 to 40×12 is one repaint, in bounds', async () => {
  const writes: string[] = [];
  const output = Object.assign(new EventEmitter(), {
    columns: 80,
    rows: 24,
    write: (data: string | Uint8Array, done?: () => void) => (
      writes.push(Buffer.from(data).toString()),
      done?.()
    ),
  });
  const screen = new Screen({ output, input: {} as NodeJS.ReadStream });
  const draw = () => screen.draw((cells) => cells.fill({ column: 0, row: 0, columns: 80, rows: 24 }, 'x'));
  draw();
  writes.length = 0;
  Object.assign(output, { columns: 40, rows: 12 }).emit('resize');
  draw();
  draw();
  const frames = [...writes];
  screen.close();

  expect(frames).toHaveLength(1);
  // A larger emulator shows what a smaller one would clamp or wrap.
  const emulator = new Emulator(80, 24);
  await emulator.feed(frames[0]);
  expect(emulator.lines()).toEqual([...Array(12).fill('x'.repeat(40)), ...Array(12).fill('')]);
});
