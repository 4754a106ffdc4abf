// The real Deno and Bun. The first run downloads them into runtimes/.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { scratch } from '../cli/scratch.js';
import { Session } from '../terminal/session.js';
import { app, RESULT } from './app.js';

const FOLDER = resolve('test/systems/runtimes');
/** As it is shipped, since a runtime finds modules in its own way. */
const MAIN = resolve('dist/cli/main.js');
const OFFLINE = { DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' };

beforeAll(() => void execFileSync(process.execPath, ['scripts/install.js', FOLDER]), 300_000);

/** An install runs no scripts, so the program is still in the package for this platform. */
function programIn(scope: string, file: string): string {
  const folder = join(FOLDER, 'node_modules', scope);
  const name = process.platform === 'win32' ? `${file}.exe` : file;
  return readdirSync(folder)
    .sort()
    .map((platform) => join(folder, platform, name))
    .find(existsSync)!;
}

const RUNTIMES = {
  Deno: () => [programIn('@deno', 'deno'), 'run', '-A'],
  Bun: () => [programIn('@oven', 'bin/bun'), '--no-install'],
};

function run([program, ...flags]: string[], args: string[], cwd: string) {
  const env = { ...process.env, ...OFFLINE };
  return spawnSync(program, [...flags, ...args], { cwd, env, encoding: 'utf8', timeout: 30_000 });
}

describe.each(Object.entries(RUNTIMES))('%s', (_, command) => {
  test('runs the library', () => {
    const { stdout, stderr } = run(command(), ['main.js'], app());
    expect(stderr).toBe('');
    expect(JSON.parse(stdout)).toEqual(RESULT);
  });

  test.each([
    ['render dot.json --time 0.5 --size 32x32 -o', 'out.png'],
    ['render campfire --time 1 --size 64x64 -o', 'out.png'],
    ['bake dot.json --duration 2 --size 32x32 --workers 2 -o', 'out.gif'],
    ['compile dot.json -o', 'out.json'],
    ['import comet.plist -f -o', 'out.json'],
  ])('%s %s writes the bytes that Node does', (line, file) => {
    const [own, nodes] = [command(), [process.execPath]].map((runtime) => {
      const folder = app();
      const { status, stderr } = run(runtime, [MAIN, ...line.split(' '), file], folder);
      expect(status, stderr).toBe(0);
      return readFileSync(join(folder, file));
    });
    expect(own.equals(nodes)).toBe(true);
  });

  test('check names the place of a mistake, and a file that is missing', () => {
    const folder = scratch({ 'a.json': '{\r\n"version": 1,\r\n"emitters": [{ "sise": 1 }] }' });
    const { status, stdout, stderr } = run(command(), [MAIN, 'check', 'a.json', 'b.json', 'sparks'], folder);
    expect(stderr).toMatch(/a\.json:3:16: .*sise[^]*b\.json.*there is no such file/);
    expect([stdout, status]).toEqual(['sparks: ok\n', 1]);
  });

  test.skipIf(process.platform === 'win32')(
    'play takes keys, and restores the terminal on Ctrl-C',
    async () => {
      const script = `shift; "$@"; echo status $?; stty -a`;
      const session = new Session(script, [...command(), MAIN, 'play', 'sparks'], scratch(), OFFLINE);
      await session.shows(/ half /);
      session.pty.write('m');
      await session.shows(/ braille /);
      session.pty.write('\x03');
      await session.shows(/status 130/);
      await session.expectRestored();
    },
  );
});
