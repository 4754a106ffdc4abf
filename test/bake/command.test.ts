import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { bakeCast, bakeGif, bakeSheet } from 'iskra/bake';
import { describe, expect, test, vi } from 'vitest';
import { iskra, MAIN, oneParticle } from '../cli/run.js';
import { scratch } from '../cli/scratch.js';
import { pixiConfig } from '../importers/samples.js';
import { Session } from '../terminal/session.js';
import { difference, light, preset, readGif, readPng } from './support.js';

const SPARKS = 'sparks --size 32x24 --seed 5 --param intensity=0.3 --background #102030';
const LONG = 'bake a.json --duration 100000 --size 32x32 --workers 1 -o'.split(' ');

const contentsOf = (folder: string) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));

test('a sequence split anywhere, over any workers, has the same names and bytes, and agrees with render', () => {
  const [whole, split] = [scratch(), scratch()];
  const bake = `bake ${SPARKS} --duration 1 --fps 23 -o f-%04d.png`;
  // Into a pipe there is no bar.
  expect(iskra(`${bake} --workers 2`, whole)).toMatchObject({ status: 0, stdout: '', stderr: '' });
  for (const span of ['11:', '0:11']) iskra(`${bake} --workers 1 --frames ${span}`, split);
  expect(readdirSync(whole)).toEqual(
    Array.from({ length: 23 }, (_, i) => `f-${String(i).padStart(4, '0')}.png`),
  );
  expect(contentsOf(split)).toEqual(contentsOf(whole));

  iskra(`render ${SPARKS} --time ${21 / 23} -o still.png`, whole);
  const [still, same, before] = ['still', 'f-0021', 'f-0020'].map((name) =>
    readPng(contentsOf(whole)[`${name}.png`]),
  );
  expect(difference(still, same)).toBeLessThan(0.01);
  expect(difference(still, before)).toBeGreaterThan(0.1);
});

test.each([
  ['gif', bakeGif],
  ['cast', bakeCast],
  ['png', async (...request: Parameters<typeof bakeSheet>) => (await bakeSheet(...request)).png],
])('two workers write the .%s that one thread does', async (ending, bake) => {
  const folder = scratch();
  iskra(`bake sparks -o a.${ending} --duration 1 --fps 20 --size 32x24 --loop --workers 2`, folder);
  const bytes = await bake(preset('sparks'), { duration: 1, fps: 20, width: 32, height: 24, loop: true });
  expect(contentsOf(folder)[`a.${ending}`].equals(bytes)).toBe(true);
  expect(readdirSync(folder)).toEqual(ending === 'png' ? ['a.json', 'a.png'] : [`a.${ending}`]);
});

test("another engine's file is baked, and the file that this replaces keeps its mode", () => {
  const folder = scratch({ 'pixi.json': pixiConfig(), 'a.gif': 'earlier' });
  chmodSync(join(folder, 'a.gif'), 0o666);
  expect(iskra('bake pixi.json -o a.gif --duration 0.2 --size 16x16 --loop', folder).status).toBe(0);
  expect(light(readGif(contentsOf(folder)['a.gif']).frames[0])).toBeGreaterThan(1);
  expect(statSync(join(folder, 'a.gif')).mode & 0o777).toBe(0o666);
});

test.each([
  ['-o b.avi', 2, '.gif, .apng, .cast or .png'],
  ['-o b.gif --frames 5:5', 2, 'the first below the second'],
  ['-o a.json/in/b-%d.png', 1, 'not a directory'],
  ['-o a.png', 1, 'cannot write a.json: it is an input'],
])('%s is refused, and nothing is written', (options, status, message) => {
  const folder = scratch({ 'a.json': oneParticle() });
  const before = contentsOf(folder);
  expect(iskra(`bake a.json --duration 1 ${options}`, folder)).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
  expect(contentsOf(folder)).toEqual(before);
});

describe('a bake that is cut short', () => {
  test('by a disk with room for the atlas but not the sheet, harms neither earlier file', async () => {
    const { atlas } = await bakeSheet(oneParticle(), { duration: 0.1, width: 4, height: 2, image: 'a.png' });
    const folder = scratch({ 'a.png': 'earlier', 'a.json': atlas });
    const before = contentsOf(folder);
    const bake = [
      process.execPath,
      MAIN,
      ...'bake campfire -o a.png --start 2 --duration 0.1 --size 128x128'.split(' '),
    ];
    const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 8; exec "$@"', 'sh', ...bake], {
      cwd: folder,
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([1, 'iskra: cannot write a.png: file too large\n']);
    expect(contentsOf(folder)).toEqual(before);
  });

  test('by a signal, keeps its new frames, all whole, and replaces no earlier one', async () => {
    const folder = scratch({ 'a.json': oneParticle() });
    iskra('bake a.json --duration 1 --frames 1:2 --size 4x4 -o f%d.png', folder);
    const earlier = contentsOf(folder)['f1.png'];
    const child = spawn(process.execPath, [MAIN, ...LONG, 'f%d.png'], { cwd: folder });
    const exit = once(child, 'exit');
    await vi
      .waitFor(() => expect(readdirSync(folder)).toContain('f9.png'), 20_000)
      .finally(() => child.kill('SIGTERM'));
    expect(await exit).toEqual([null, 'SIGTERM']);
    const files = contentsOf(folder);
    expect(files['f1.png']).toEqual(earlier);
    for (const [name, bytes] of Object.entries(files)) {
      expect(name).toMatch(/^(f\d+\.png|a\.json)$/);
      if (!['f1.png', 'a.json'].includes(name)) expect(readPng(bytes).width).toBe(32);
    }
  });

  test('by Ctrl-C, takes away its bar with the time left, and leaves the earlier file', async () => {
    const folder = scratch({ 'a.json': oneParticle(), 'a.gif': 'earlier' });
    const before = contentsOf(folder);
    const session = new Session('trap : INT; "$@"; echo status $?', [MAIN, ...LONG, 'a.gif'], folder);
    await session.shows(/░+ \d+% +\d+ (s|min|h \d+ min) left/);
    session.pty.write('\x03');
    await session.shows(/status 130/);
    expect(session.lines().join('')).not.toContain('░');
    expect(contentsOf(folder)).toEqual(before);
  });
});
