// No command loses a user's file, or lets an effect read what it should not.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { plist } from '../importers/particle-designer-files.js';
import { pngOf, solid } from '../runtime/support.js';
import { iskra, MAIN, oneParticle } from './run.js';
import { scratch } from './scratch.js';

const SPARK = pngOf(solid([255, 0, 0, 255], 2, 2));
const SMALL = '--size 8x8 --fps 10 --workers 1';
const textured = (texture: string) => oneParticle({ draw: { texture } });
const COMET = plist({
  emitterType: 0,
  maxParticles: 5,
  particleLifespan: 1,
  duration: -1,
  startParticleSize: 9,
  blendFuncSource: 770,
  blendFuncDestination: 1,
  textureFileName: 'spark.png',
});

function project(files = {}, pictures = ['spark.png']) {
  const folder = scratch({ 'fx.json': textured('spark.png'), 'comet.plist': COMET, ...files });
  for (const name of pictures) fs.writeFileSync(join(folder, name), SPARK);
  return folder;
}

const contentsOf = (folder: string) =>
  fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .sort()
    .map((name) => [
      name,
      fs.lstatSync(join(folder, name)).isFile() && fs.readFileSync(join(folder, name), 'hex'),
    ]);

function expectRefusal(line: string, folder: string, message: RegExp) {
  const before = contentsOf(folder);
  expect(iskra(line, folder), line).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  expect(contentsOf(folder), line).toEqual(before);
}

describe('reading', () => {
  test.each([
    'check',
    'play',
    'simulate -t 0',
    'render -t 1 -o a.png',
    `bake --duration 0.1 ${SMALL} -o a.gif`,
  ])('%s reads outside the root only with --root', (command) => {
    const folder = project({ 'visitor/fx.json': textured('../spark.png') });
    expectRefusal(`${command} visitor/fx.json`, folder, /spark\.png.*outside the root.*--root/);
    expect(iskra(`${command} visitor/fx.json --root .`, folder).status).toBe(0);
  });

  test.each([
    ['spark.png', '../private/spark.png'],
    ['images', '../private'],
  ])('import reports a link %s that leads out as a loss, and copies nothing', (link, target) => {
    const folder = project({ 'in/comet.plist': COMET, 'private/x': '', 'out/x': '' }, ['private/spark.png']);
    fs.symlinkSync(target, join(folder, 'in', link));
    const { status, stderr } = iskra('import in/comet.plist -o out/a.json', folder);
    expect([status, stderr]).toEqual([0, expect.stringMatching(/spark\.png.*outside the root/)]);
    expect(fs.readdirSync(join(folder, 'out'))).toEqual(['a.json', 'x']);
    iskra('import in/comet.plist -o out/b.json --root .', folder);
    expect(fs.readdirSync(join(folder, 'out'))).toContain('spark.png');
  });
});

describe('writing', () => {
  test('no command replaces an input, under any of its names', () => {
    const folder = project();
    fs.symlinkSync('spark.png', join(folder, 'soft.png'));
    fs.linkSync(join(folder, 'spark.png'), join(folder, 'hard-0.png'));
    for (const line of [
      'render fx.json -t 1 -o spark.png',
      'render comet.plist -t 1 -o soft.png',
      'bake fx.json --duration 1 -o soft.png',
      'bake fx.json --duration 1 -o hard-%d.png',
      'import comet.plist -o hard-0.png --force',
    ])
      expectRefusal(line, folder, /cannot write .*png: it is an input/);
  });

  test('import replaces a file that differs only if forced, and never the atlas that it used', () => {
    const atlas = { frames: { spark: { frame: { x: 0, y: 0, w: 1, h: 1 } } }, meta: { image: 'all.png' } };
    const folder = project({ 'mine.json': 'edited', 'all.json': atlas }, ['all.png']);
    expectRefusal('import comet.plist -o mine.json', folder, /mine\.json.*--force/);
    expectRefusal('import comet.plist -o all.json --force', folder, /is an input/);
    expect(iskra('import comet.plist -o mine.json --force', folder).status).toBe(0);
    expect(iskra('import comet.plist -o mine.json', folder).status).toBe(0);
  });

  test("a sheet's atlas replaces only one that Iskra wrote", () => {
    const folder = project({
      'items.json': { frames: {}, meta: { app: 'https://www.codeandweb.com/texturepacker' } },
    });
    const line = `bake fx.json --duration 0.1 ${SMALL} -o`;
    expectRefusal(`${line} items.png`, folder, /items\.json: it is no atlas that Iskra wrote/);
    for (let i = 0; i < 2; i++) expect(iskra(`${line} sheet.png`, folder).status).toBe(0);

    fs.symlinkSync('sheet.json', join(folder, 'other.json'));
    expectRefusal(`${line} other.png`, folder, /other\.json: it is no atlas that Iskra wrote/);
    const atlas = JSON.parse(fs.readFileSync(join(folder, 'sheet.json'), 'utf8'));
    atlas.animations.idle = ['sheet-0000'];
    fs.writeFileSync(join(folder, 'sheet.json'), JSON.stringify(atlas));
    expectRefusal(`${line} sheet.png`, folder, /sheet\.json: .* has been edited/);
  });

  test('a whole sequence replaces the frames that Iskra wrote under its pattern, and no others', () => {
    const folder = project({}, ['spark.png', 'f-20.png']);
    const frames = () =>
      fs
        .readdirSync(folder)
        .flatMap((name) => /^f-(\d+)/.exec(name)?.[1] ?? [])
        .join(' ');
    const bake = (options: string) => `bake fx.json ${SMALL} -o f-%02d.png ${options}`;
    iskra(bake('--duration 0.6'), folder);
    const picture = PNG.sync.read(fs.readFileSync(join(folder, 'f-04.png')));
    fs.writeFileSync(join(folder, 'f-04.png'), PNG.sync.write(picture));
    for (const copy of ['f-30.png', 'f-005.png'])
      fs.copyFileSync(join(folder, 'f-05.png'), join(folder, copy));

    expectRefusal(bake('--duration 0.5'), folder, /f-04\.png: it is no frame as Iskra wrote it/);
    iskra(bake('--duration 0.2 --frames 1:'), folder);
    expect(frames()).toBe('00 005 01 02 03 04 05 20 30');
    iskra(bake('--duration 0.2'), folder);
    expect(frames()).toBe('00 005 01 04 20 30');

    fs.symlinkSync('f-00.png', join(folder, 'g-0.png'));
    expectRefusal(`bake fx.json ${SMALL} --duration 0.1 -o g-%d.png`, folder, /g-0\.png: it is no frame/);
  });

  describe.each(['new sparks --force', `bake fx.json --duration 0.1 ${SMALL}`])('%s', (command) => {
    test('keeps a link, even a dangling one, and the owner and mode of a file', () => {
      const folder = project({ 'out/x': '' });
      const [link, file] = [join(folder, 'link.gif'), join(folder, 'out/real.gif')];
      fs.symlinkSync('out/real.gif', link);
      iskra(`${command} -o link.gif`, folder);
      fs.chmodSync(file, 0o666);
      if (process.getuid?.() === 0) fs.chownSync(file, 1234, 5678);
      const { uid, gid, mode, ino } = fs.statSync(file);
      iskra(`${command} -o link.gif`, folder);
      expect(fs.readlinkSync(link)).toBe('out/real.gif');
      expect(fs.statSync(file)).toMatchObject({
        uid,
        gid,
        mode,
        ino: expect.toSatisfy((now) => now !== ino),
      });
    });
  });

  test.skipIf(process.platform === 'win32')('a disk that fills up leaves the earlier file', () => {
    const folder = project({ 'mine.json': 'earlier' });
    const before = contentsOf(folder);
    const command = [process.execPath, MAIN, 'new', 'campfire', '-f', '-o', 'mine.json'];
    const { status } = spawnSync('sh', ['-c', 'ulimit -f 1; exec "$@"', 'sh', ...command], { cwd: folder });
    expect([status, contentsOf(folder)]).toEqual([1, before]);
  });
});

describe.skipIf(process.platform === 'win32')('a bake into a FIFO', () => {
  /** Resolves once the first bytes have come. */
  async function start() {
    const folder = scratch();
    execFileSync('mkfifo', [join(folder, 'a.apng')]);
    const line = 'bake campfire -o a.apng --start 2 --duration 3000 --size 200x200 --workers 1';
    const child = spawn(process.execPath, [MAIN, ...line.split(' ')], { cwd: folder });
    onTestFinished(() => void child.kill('SIGKILL'));
    const exit = once(child, 'exit');
    const reader = await fs.promises.open(join(folder, 'a.apng'));
    onTestFinished(() => reader.close());
    await reader.read(Buffer.alloc(1));
    return { child, exit, reader };
  }

  test('ends when the reader closes it', async () => {
    const { exit, reader } = await start();
    await reader.close();
    expect(await exit).toEqual([0, null]);
  });

  test('ends on Ctrl-C while the reader stalls', async () => {
    const { child, exit } = await start();
    // Frames come in blocks, and a block is larger than the pipe's buffer.
    await new Promise((resolve) => setTimeout(resolve, 300));
    child.kill('SIGINT');
    expect(await exit).toEqual([null, 'SIGINT']);
  });
});
