// Windows is emulated here, by as-windows.cjs.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, inject, onTestFinished, test, vi } from 'vitest';
import { MAIN, oneParticle } from '../cli/run.js';
import { scratch } from '../cli/scratch.js';
import { Session } from '../terminal/session.js';

const AS_WINDOWS = ['--require', resolve('test/systems/as-windows.cjs')];
const SMALL = '--size 8x8 --fps 10';

const argumentsOf = (line: string) => [...AS_WINDOWS, MAIN, ...line.split(' ')];
const iskra = (line: string, cwd: string, env = {}) =>
  spawnSync(process.execPath, argumentsOf(line), { cwd, encoding: 'utf8', env: { ...process.env, ...env } });

function start(line: string, cwd: string) {
  const env = { ...process.env, LOCALAPPDATA: scratch() };
  const child = spawn(process.execPath, argumentsOf(line), { cwd, env });
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

describe.skipIf(process.platform === 'win32')('signals', () => {
  const REPORT = '"$@"; echo status $?; stty -a';

  test('Ctrl-C in play restores the terminal', async () => {
    const session = new Session(REPORT, argumentsOf('play a.json'), scratch({ 'a.json': oneParticle() }));
    await session.shows(/q quit/);
    session.pty.write('\x1a\x03');
    await session.shows(/status 130/);
    await session.expectRestored();
  });

  test("Ctrl-C reaches a program's own handler, and Ctrl-Break restores the terminal", async () => {
    const host = `import { Screen } from './dist/entries/terminal.js';
      process.on('SIGINT', () => setImmediate(() => (console.log('saved'), open())));
      const open = () => new Screen({ onKey: () => process.emit('SIGBREAK') }).draw((cells) => cells.text(0, 0, 'ready ' + ++count));
      let count = 0;
      open();`;
    const session = new Session(REPORT, [...AS_WINDOWS, '--input-type=module', '-e', host]);
    await session.shows(/ready 1/);
    session.pty.write('\x03');
    await session.shows(/ready 2/);
    session.pty.write('b');
    await session.shows(/saved[^]*status 149/);
    await session.expectRestored();
  });

  test('closing the window during a bake leaves no half of a file', async () => {
    const folder = scratch();
    const child = start('bake campfire -o a.gif --duration 600 --workers 1', folder);
    await vi.waitFor(() => expect(readdirSync(folder)).toHaveLength(1), 20_000);
    child.kill('SIGHUP');
    expect(await once(child, 'exit')).toEqual([129, null]);
    expect(readdirSync(folder)).toEqual([]);
  });

  test('Ctrl-C ends the editor in good order', async () => {
    const child = start('edit --no-open --port 0', scratch());
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });
});

describe('a file that another program holds', () => {
  test('is waited for, to be read or replaced', () => {
    const folder = scratch({ 'a.json': oneParticle(), 'a.png': 'old' });
    expect(iskra('render a.json -o a.png --time 0 --size 8x8', folder, { HELD: '^a' })).toMatchObject({
      status: 0,
    });
    expect(readFileSync(join(folder, 'a.png'), 'latin1')).toMatch(/^.PNG/);
  });

  test('is waited for by a bake, which writes frames and removes those left over', () => {
    const folder = scratch({ 'a.json': oneParticle() });
    for (const duration of [0.2, 0.1]) {
      const line = `bake a.json -o f%d.png --duration ${duration} ${SMALL}`;
      expect(iskra(line, folder, { HELD: 'png$' })).toMatchObject({ status: 0 });
    }
    expect(readdirSync(folder).sort()).toEqual(['a.json', 'f0.png']);
  });

  test.runIf(inject('isThorough'))('for good is left as it was, with the cause', () => {
    const folder = scratch({ 'a.json': 'old' });
    expect(iskra('new sparks -f -o a.json', folder, { HELD: '^a', HELD_MS: 'Infinity' })).toMatchObject({
      status: 1,
      stderr: 'iskra: cannot write a.json: operation not permitted; another program may have it open\n',
    });
    expect(readdirSync(folder)).toEqual(['a.json']);
    expect(readFileSync(join(folder, 'a.json'), 'utf8')).toBe('old');
  });
});

test('check expands the wildcards that the shell has left', () => {
  const good = oneParticle();
  const folder = scratch({ 'fx/a (1).json': good, 'fx/B.JSON': good, 'fx/.c.json': '', 'fx/dxjson': '' });
  const { stdout, stderr, status } = iskra('check fx/*.json fx/?.jsonc', folder);
  expect(stdout).toBe(`${join('fx', 'B.JSON')}: ok\n${join('fx', 'a (1).json')}: ok\n`);
  expect(stderr).toMatch(/^[^\n]*\?\.jsonc.*no such file\n$/);
  expect(status).toBe(1);
});
