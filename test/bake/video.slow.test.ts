import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { CHROMIUM_FLAGS, chromiumPath } from '../../scripts/chromium.js';
import { onPath } from '../../scripts/debian.js';
import { hasFfmpeg, NO_FFMPEG } from '../../scripts/ffmpeg.js';
import { iskra, MAIN, oneParticle } from '../cli/run.js';
import { scratch } from '../cli/scratch.js';
import { premultiplied, probe, readVideo } from './ffmpeg.js';
import { difference, pixelAt, readPng } from './support.js';

const TINY = 'bake a.json --duration 0.1 --size 16x16 --workers 1 -o';
const LONG = 'bake a.json --duration 100000 --size 128x128 --workers 1 -o';
const DOT = oneParticle({ lifetime: 1e6 });
const SUCCESS = { status: 0, stdout: '', stderr: '' };

const contentsOf = (folder: string) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'latin1')]));

/** An environment whose `ffmpeg` is a shell script. In it, `$REAL` is the real one and `$HERE` its own folder. */
function withFfmpeg(script: string) {
  const HERE = scratch({ ffmpeg: `#!/bin/sh\n${script}\n` });
  chmodSync(join(HERE, 'ffmpeg'), 0o755);
  return { PATH: HERE + delimiter + process.env.PATH, REAL: onPath(['ffmpeg']), HERE };
}

/** The trial, which writes no file, is left to the real one. */
const afterTrial = (script: string) =>
  withFfmpeg(`case "$*" in *"-f null"*) exec "$REAL" "$@";; esac\n${script}`);

function start(line: string, cwd: string, env: NodeJS.ProcessEnv) {
  const child = spawn(process.execPath, [MAIN, ...line.split(' ')], { cwd, env });
  onTestFinished(() => void child.kill());
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  return { child, end: once(child, 'close').then(([status, signal]) => ({ status, signal, stderr })) };
}

beforeEach(({ skip }) => skip(!hasFfmpeg(), NO_FFMPEG));

describe('read back by ffmpeg', () => {
  test.each([
    ['mov', 'prores', '65x63', 'transparent', 0.2],
    ['webm', 'vp9', '65x63', 'transparent', 1.5],
    ['mp4', 'h264', '64x62', '#2040a0', 2],
  ])('a .%s is what render draws, and says how to show it', (ending, codec, size, background, most) => {
    const folder = scratch();
    const look = `campfire --size ${size} --background ${background}`;
    const bake = `bake ${look} --start 1 --duration 0.4 --fps 24000/1001 -o a.${ending}`;
    expect(iskra(bake, folder)).toMatchObject(SUCCESS);
    iskra(`render ${look} --time ${1 + (9 * 1001) / 24000} -o still.png`, folder);
    const still = premultiplied(readPng(readFileSync(join(folder, 'still.png'))));
    const { stream, frames } = readVideo(join(folder, `a.${ending}`));
    expect(stream).toMatchObject({
      ...{ codec_name: codec, r_frame_rate: '24000/1001', color_range: 'tv', color_space: 'bt709' },
      ...{ color_primaries: 'bt709', color_transfer: 'iec61966-2-1' },
    });
    expect(frames).toHaveLength(10);
    const errors = frames.map((frame) => difference(premultiplied(frame), still));
    expect(errors[9]).toBeLessThan(most);
    expect(errors[9]).toBeLessThan(Math.min(...errors.slice(0, 9)));
  });

  test.each([
    ['mov', '1x1', '0.01', 300, '1/100'],
    ['webm', '1x1', '1000', 0.003, '1000/1'],
    ['mp4', '2x2', '29.97', 0.1, '2997/100'],
  ])('a .%s of %s at %s frames a second has its three frames', (ending, size, fps, duration, rate) => {
    const folder = scratch({ 'a.json': DOT });
    const bake = `bake a.json --size ${size} --fps ${fps} --duration ${duration} -o a.${ending}`;
    expect(iskra(bake, folder)).toMatchObject(SUCCESS);
    const { stream, frames } = readVideo(join(folder, `a.${ending}`));
    expect([stream.r_frame_rate, frames.length]).toEqual([rate, 3]);
  });

  test('the hard edge of a shape keeps its colour in a .webm', () => {
    const square = { size: 0.9375, color: '#ff0000', draw: { texture: 'square' } };
    const folder = scratch({ 'a.json': oneParticle(square) });
    iskra('bake a.json --duration 0.1 --size 64x64 --background transparent -o a.webm', folder);
    const [frame] = readVideo(join(folder, 'a.webm')).frames;
    // The square begins at 17, within a block of 2×2.
    const block = execFileSync(
      'ffmpeg',
      '-v error -i a.webm -vf crop=2:2:16:32,scale=flags=neighbor -f rawvideo -pix_fmt rgb24 -'.split(' '),
      { cwd: folder },
    );
    expect(pixelAt(frame, 17, 32)[3]).toBeGreaterThan(100);
    expect(block[3]).toBeGreaterThan(230);
    expect(block[4]).toBeLessThan(25);
  });

  test('the bytes do not depend on the workers', () => {
    const folder = scratch();
    for (const n of [1, 2])
      iskra(`bake sparks --duration 1 --size 32x32 --workers ${n} -o ${n}.webm`, folder);
    expect(contentsOf(folder)['1.webm'].length).toBeGreaterThan(1000);
    expect(contentsOf(folder)['1.webm']).toBe(contentsOf(folder)['2.webm']);
  });

  test('a video goes into a named pipe', async () => {
    const folder = scratch({ 'a.json': DOT });
    execFileSync('mkfifo', ['pipe.mp4'], { cwd: folder });
    const { end } = start(`${TINY} pipe.mp4`, folder, process.env);
    writeFileSync(join(folder, 'a.mp4'), execFileSync('cat', ['pipe.mp4'], { cwd: folder, timeout: 50_000 }));
    expect(await end).toMatchObject({ status: 0, stderr: '' });
    expect(readVideo(join(folder, 'a.mp4')).frames).toHaveLength(3);
  });
});

test('Chromium shows the colours and the alpha that were drawn', async () => {
  const folder = scratch({ 'a.json': oneParticle({ size: 0.1 }) });
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 64, height: 64 } });
  // By the matrix of BT.601 the green would be off by 20, and by the curve of BT.709 the dark channels by 15.
  for (const [ending, background, shown] of [
    ['mp4', '#20c840', [32, 200, 64]],
    ['webm', '#20c84080', [143, 227, 159]],
  ] as const) {
    iskra(`bake a.json --duration 0.1 --size 64x64 --background ${background} -o a.${ending}`, folder);
    const source = `data:video/${ending};base64,${readFileSync(join(folder, `a.${ending}`), 'base64')}`;
    await page.setContent('<body style="margin: 0; background: white"><video muted loop></video>');
    await page.$eval(
      'video',
      (video, source) => {
        video.src = source;
        return video.play().then(() => new Promise((shown) => video.requestVideoFrameCallback(shown)));
      },
      source,
    );
    const pixel = pixelAt(readPng(await page.screenshot()), 8, 8);
    shown.forEach((byte, i) =>
      expect(Math.abs(pixel[i] - byte), `${ending} ${pixel}`).toBeLessThanOrEqual(3),
    );
  }
});

test.each(['-x.mp4', 'pipe:1.mp4', 'concat:a.mp4', 'a%d.mp4', 'file:%d/a.mp4'])(
  '%s is only a name',
  (name) => {
    const folder = scratch({ 'a.json': DOT });
    expect(iskra(`${TINY} ${name}`, folder)).toMatchObject(SUCCESS);
    expect(probe(join(folder, name)).nb_frames).toBe('3');
    expect(readdirSync(folder)).toHaveLength(2);
  },
);

test.each([
  ['--size 15x16', 'must be even, such as 16x16'],
  ['--background transparent', 'has no alpha'],
])('an .mp4 with %s is refused', (option, message) => {
  const folder = scratch({ 'a.json': DOT });
  expect(iskra(`${TINY} a.mp4 ${option}`, folder)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
  expect(readdirSync(folder)).toEqual(['a.json']);
});

describe('a video that cannot be made leaves the earlier file, and no other', () => {
  function earlier() {
    const folder = scratch({ 'a.json': DOT, 'a.mp4': 'earlier' });
    const before = contentsOf(folder);
    return { folder, expectUnchanged: () => expect(contentsOf(folder)).toEqual(before) };
  }

  test.each([
    ['is absent', () => ({ PATH: scratch() }), /no ffmpeg on the PATH.*apt install ffmpeg/],
    [
      'lacks the codec',
      () => withFfmpeg('exec "$REAL" $(echo "$@" | sed s/libx264/libx000/)'),
      /Unknown encoder.*needs ffmpeg with the encoder libx264; install/,
    ],
    [
      'fails half way',
      () => afterTrial('head -c 100000 | "$REAL" "$@" 2>/dev/null; echo "No space left" >&2; exit 3'),
      /^iskra: cannot write a.mp4: ffmpeg failed with status 3: No space left\n$/,
    ],
    ['stops early as if all were well', () => afterTrial('exit 0'), /ffmpeg ended before the last frame/],
  ])('where ffmpeg %s', async (_, environment, message) => {
    const { folder, expectUnchanged } = earlier();
    const { end } = start(`${LONG} a.mp4`, folder, environment());
    expect(await end).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
    expectUnchanged();
  });

  test('where the disk is full', () => {
    const { folder, expectUnchanged } = earlier();
    const bake = [process.execPath, MAIN, ...`${LONG} new/a.mov`.split(' ')];
    const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 8; exec "$@"', 'sh', ...bake], {
      cwd: folder,
    });
    expect([status, `${stderr}`]).toEqual([1, expect.stringContaining('cannot write new/a.mov: ffmpeg')]);
    expectUnchanged();
  });

  test.each([
    ['ffmpeg is killed', { status: 1, stderr: 'iskra: cannot write a.mp4: ffmpeg was killed by SIGKILL\n' }],
    ['the bake is interrupted', { signal: 'SIGINT', stderr: '' }],
  ])('where %s, and no process', async (what, ending) => {
    const { folder, expectUnchanged } = earlier();
    const env = afterTrial('echo $$ > "$HERE/pid"; exec "$REAL" "$@"');
    const { child, end } = start(`${LONG} a.mp4`, folder, env);
    const draft = () =>
      join(
        folder,
        readdirSync(folder).find((name) => name.endsWith('.tmp'))!,
      );
    await vi.waitFor(() => expect(statSync(draft()).size).toBeGreaterThan(0), 40_000);
    const ffmpeg = Number(readFileSync(join(env.HERE, 'pid')));
    if (what === 'ffmpeg is killed') process.kill(ffmpeg, 'SIGKILL');
    else child.kill('SIGINT');
    expect(await end).toMatchObject(ending);
    expect(() => process.kill(ffmpeg, 0)).toThrow('ESRCH');
    expectUnchanged();
  });
});
