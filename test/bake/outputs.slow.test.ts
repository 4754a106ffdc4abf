import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bakeWebp } from 'iskra/bake';
import { describe, expect, test } from 'vitest';
import { iskra, MAIN, oneParticle } from '../cli/run.js';
import { scratch } from '../cli/scratch.js';
import { Session } from '../terminal/session.js';
import { CLEAR, framesOf, preset } from './support.js';

const SPARKS = 'bake sparks --duration 1 --fps 20 --size 33x24 --background transparent --workers 2';
const sparks = { duration: 1, fps: 20, width: 33, height: 24, background: CLEAR };
const TINY = 'bake a.json --duration 0.1 --size 4x4 --workers 1';

describe('raw frames', () => {
  test('are the frames, one after the other', async () => {
    const bytes = execFileSync(process.execPath, [MAIN, ...`${SPARKS} --frames 3:19 -o -`.split(' ')]);
    const frames = (await framesOf(preset('sparks'), sparks)).slice(3, 19);
    expect(bytes.equals(Buffer.concat(frames.map(({ data }) => data)))).toBe(true);
  });

  test('end quietly when the reader does', async () => {
    const child = spawn(process.execPath, [
      MAIN,
      ...'bake sparks --duration 100000 --size 64x64 -o -'.split(' '),
    ]);
    let stderr = '';
    child.stderr.on('data', (text) => (stderr += text));
    child.stdout.once('data', () => child.stdout.destroy());
    expect([await once(child, 'close'), stderr]).toEqual([[0, null], '']);
  });

  test('are refused to a terminal', async () => {
    const session = new Session('"$@"; echo status $?', [MAIN, ...`${SPARKS} -o -`.split(' ')]);
    await session.shows(/not for a terminal[^]*status 2/);
  });
});

describe('a WebP', () => {
  test('from two workers is that of one thread', async () => {
    const folder = scratch();
    expect(iskra(`${SPARKS} -o a.webp`, folder)).toMatchObject({ status: 0, stderr: '' });
    expect(readFileSync(join(folder, 'a.webp')).equals(await bakeWebp(preset('sparks'), sparks))).toBe(true);
  });

  test('is refused to a pipe', () => {
    const folder = scratch({ 'a.json': oneParticle() });
    execFileSync('mkfifo', ['a.webp'], { cwd: folder });
    expect(iskra(`${TINY} -o a.webp`, folder).stderr).toContain('cannot go into a pipe');
  });

  test('that fills the disk while its workers encode leaves nothing, not even its folder', () => {
    const folder = scratch();
    const bake = [
      process.execPath,
      MAIN,
      ...'bake rain --duration 1000 --workers 2 -o new/a.webp'.split(' '),
    ];
    const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 8; exec "$@"', 'sh', ...bake], {
      cwd: folder,
    });
    expect([status, `${stderr}`]).toEqual([1, 'iskra: cannot write new/a.webp: file too large\n']);
    expect(readdirSync(folder)).toEqual([]);
  });
});

test.each([
  ['f-%d.png', ['f-0.png', 'f-1.png', 'f-2.png']],
  ['a%%-%03d.png', ['a%-000.png', 'a%-001.png', 'a%-002.png']],
  ['b.png', ['b.json', 'b.png']],
  ['b.gif', ['b.gif']],
])('the folders of %s are made', (name, files) => {
  const folder = scratch({ 'a.json': oneParticle() });
  expect(iskra(`${TINY} -o out/in/${name}`, folder)).toMatchObject({ status: 0, stderr: '' });
  expect(readdirSync(join(folder, 'out/in'))).toEqual(files);
});

test('render makes its folders too', () => {
  const folder = scratch({ 'a.json': oneParticle() });
  expect(iskra('render a.json --time 1 --size 4x4 -o out/in/b.png', folder).status).toBe(0);
  expect(readdirSync(join(folder, 'out/in'))).toEqual(['b.png']);
});

test('an atlas has the exact rate, and simulate takes it too', () => {
  const folder = scratch({ 'a.json': oneParticle() });
  iskra(`${TINY} --fps 30000/1001 -o b.png`, folder);
  expect(JSON.parse(readFileSync(join(folder, 'b.json'), 'utf8')).meta.frameRate).toBe(30000 / 1001);
  expect(iskra('simulate a.json --time 1 --fps 30000/1001', folder)).toMatchObject({ status: 0, stderr: '' });
});
