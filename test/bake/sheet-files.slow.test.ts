// The pages of a sheet on disk.
import * as fs from 'node:fs';
import { join } from 'node:path';
import { bakeSheetFiles } from 'iskra/bake';
import { expect, test } from 'vitest';
import { iskra, oneParticle } from '../cli/run.js';
import { scratch } from '../cli/scratch.js';

const EFFECT = oneParticle({ size: '1 + age' });
/** Four frames to a page. */
const bake = (seconds: number, rest = '-o a.png') =>
  `bake fx.json --size 8x8 --fps 10 --max-size 32 --workers 2 --duration ${seconds} ${rest}`;

const contentsOf = (folder: string) =>
  Object.fromEntries(
    fs.readdirSync(folder).map((name) => [name, fs.readFileSync(join(folder, name), 'hex')]),
  );

function baked(seconds: number) {
  const folder = scratch({ 'fx.json': EFFECT });
  expect(iskra(bake(seconds), folder).status).toBe(0);
  return folder;
}

function expectRefusal(line: string, folder: string, message: RegExp) {
  const before = contentsOf(folder);
  expect(iskra(line, folder)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  expect(contentsOf(folder)).toEqual(before);
}

test.each([false, true])('two workers write the pages that the library gives, with trim %s', async (trim) => {
  const folder = scratch({ 'fx.json': EFFECT });
  const flags = `--size 24x24 --max-size 64 -o a.png ${trim ? '--trim' : ''}`;
  expect(iskra(bake(2, flags), folder).stderr).toMatch(/has \d pages/);
  const options = { duration: 2, fps: 10, width: 24, height: 24, maxSize: 64, image: 'a.png', trim };
  const wanted = { 'fx.json': expect.any(String) };
  for await (const { name, bytes } of bakeSheetFiles(EFFECT, options))
    wanted[name] = Buffer.from(bytes).toString('hex');
  expect(contentsOf(folder)).toEqual(wanted);
});

test('a shorter bake removes the later pages, but not one that was edited', () => {
  const folder = baked(2);
  fs.appendFileSync(join(folder, 'a-3.png'), 'edited');
  expect(iskra(bake(0.8), folder).status).toBe(0);
  const names = 'a-1.json a-1.png a-3.json a-3.png a.json a.png fx.json';
  expect(fs.readdirSync(folder).sort().join(' ')).toBe(names);
  expectRefusal(bake(2), folder, /a-3\.png: it is no page that Iskra wrote/);
  expectRefusal(bake(4, '-o a.png --trim --size 16x16'), folder, /a-3\.png: it is no page that Iskra wrote/);
});

test("a sheet that is named like another's page is not taken for it, nor the page for a sheet", () => {
  const folder = baked(0.8);
  expectRefusal(bake(0.1, '-o a-1.png'), folder, /a-1\.json: it is no atlas/);
  expect(iskra(bake(0.1, '-o a-2.png'), folder).status).toBe(0);
  expectRefusal(bake(1.2), folder, /a-2\.json: it is no atlas/);
  expect(iskra(bake(0.1), folder).status).toBe(0);
  expect(fs.readdirSync(folder).sort().join(' ')).toBe('a-2.json a-2.png a.json a.png fx.json');
});

test('an atlas with an edited pivot is kept, and one that is only indented anew is replaced', () => {
  const folder = baked(0.1);
  const path = join(folder, 'a.json');
  const atlas = JSON.parse(fs.readFileSync(path, 'utf8'));
  fs.writeFileSync(path, JSON.stringify(atlas));
  expect(iskra(bake(0.1), folder).status).toBe(0);
  atlas.frames['a-0000'].pivot.y = 1;
  fs.writeFileSync(path, JSON.stringify(atlas));
  expectRefusal(bake(0.1), folder, /has been edited/);
});

test('an atlas from before there were checksums is replaced, unless it was edited', () => {
  const size = { w: 4, h: 2 };
  const frame = (x: number) => ({
    frame: { x, y: 1, ...size },
    rotated: false,
    trimmed: false,
    spriteSourceSize: { x: 0, y: 0, ...size },
    sourceSize: size,
  });
  const about = {
    app: 'iskra',
    version: '1.0',
    image: 'a.png',
    format: 'RGBA8888',
    scale: '1',
    frameRate: 5,
  };
  const atlas = (x: number) => ({
    frames: { 'a-0003': frame(1), 'a-0004': frame(x) },
    animations: { a: ['a-0003', 'a-0004'] },
    meta: { ...about, size: { w: 12, h: 4 } },
  });
  expect(iskra(bake(0.1), scratch({ 'fx.json': EFFECT, 'a.json': atlas(7) })).status).toBe(0);
  expectRefusal(bake(0.1), scratch({ 'fx.json': EFFECT, 'a.json': atlas(8) }), /has been edited/);
});

test("a sheet's options are refused for other outputs", () => {
  const { status, stderr } = iskra('bake sparks --duration 1 -o a.gif --trim', scratch());
  expect([status === 0, stderr]).toEqual([false, expect.stringContaining('--trim is for a sprite sheet')]);
});
