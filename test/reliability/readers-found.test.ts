// Cases that broke a reader, or that lie on the edges of what mended it.
import { importEffect } from 'iskra/import';
import { describe, expect, it } from 'vitest';
import { decodeTiff } from '../../src/images/tiff.js';
import { readPicture } from '../../src/importers/textures/picture.js';
import { fileOf, issueOf, readingOf, refusalOf } from '../compiler/support.js';
import * as gdx from '../importers/gdx-files.js';
import { plist } from '../importers/particle-designer-files.js';
import { newWorld } from '../runtime/support.js';
import { JPEGS, NEARBY, tiffFile } from './readers-samples.js';

const GAP = ' '.repeat(5000);

describe('a long run of blanks', () => {
  it('stays whole in a text, and does not end or open a comment', async () => {
    const name = `\\"${GAP}/*${GAP}`;
    const text = `{ // "${GAP}\n${GAP}/* "${GAP} */ "version": 1,${GAP}"emitters": [{ "name": "${name}" }] }${GAP}`;
    expect((await readingOf(fileOf(text))).emitters[0].name).toBe(name.slice(1));
  });

  it('leaves lines and columns as they are', async () => {
    const text = `{ "version": 1, "view": { "height": 1 }, "emitters": [{${'\r\n'.repeat(99)}${GAP}"sise": 1 }] }`;
    expect(await issueOf(fileOf(text))).toMatchObject({ line: 100, column: 5001 });
  });
});

it('reports the first hundred of very many mistakes', async () => {
  const { issues } = await refusalOf({ version: 1, emitters: [{ forces: Array(50_000).fill(0) }] } as never);
  expect(issues.map(({ path }) => path)).toEqual(
    Array.from({ length: 100 }, (_, i) => `emitters[0].forces[${i}]`),
  );
});

describe('a long text in XML', () => {
  const configName = Array.from({ length: 2000 }, (_, i) => i).join(' ');

  it('is read whole', async () => {
    const text = plist({ configName, maxParticles: 1 }).replace('<dict', `<dict${GAP}`);
    expect((await importEffect(text)).effect.name).toBe(configName);
  });

  it('leaves lines and columns as they are', async () => {
    const text = plist({ configName: configName.replaceAll(' ', '\n'), maxParticles: 'x' });
    await expect(importEffect(text, { name: 'a' })).rejects.toThrow(/^a:2004:24: maxParticles/);
  });
});

it.each([
  ['no width', { 256: undefined }, /0 x 2 pixels/],
  ['no strips', { 273: undefined }, /where its strips are/],
  ['a vast size and 16 bytes of pixels', { 256: 8192, 257: 8192 }, /truncated/],
  ['a strip that is not Deflate', { 259: 8 }, /TIFF file is damaged/],
])("refuses a TIFF with %s, and the browser's decoder names the fault", async (_, tags, message) => {
  const file = tiffFile(Array(16).fill(255), tags);
  expect(() => decodeTiff(file)).toThrow(message);
  await expect(readPicture(file)).rejects.toThrow(/TIFF file is damaged: \w/);
});

// libtiff takes such a file for grey.
it("the browser's decoder refuses a TIFF with no palette", () => {
  expect(() => decodeTiff(tiffFile(Array(16).fill(255), { 262: 3, 277: 1 }))).toThrow(/palette is missing/);
});

it('refuses a JPEG that is too short for its size, before it is decoded', async () => {
  const file = Buffer.from(JPEGS[0]);
  file.set([0x20, 0, 0x20, 0], file.indexOf(Buffer.of(0xff, 0xc0)) + 5);
  await expect(readPicture(file)).rejects.toThrow(/truncated/);
});

it('stops cutting frames from an atlas once they cannot fit one texture', async () => {
  const textures = Array.from({ length: 1000 }, (_, i) => `${i}.png`);
  const [frame, sourceSize] = [
    { x: 0, y: 0, w: 1, h: 1 },
    { w: 8192, h: 8192 },
  ];
  const frames = textures.map((filename) => ({ filename, frame, sourceSize }));
  const atlas = Buffer.from(JSON.stringify({ frames, meta: { image: 'spark.png' } }));
  const files: Record<string, Uint8Array> = { ...NEARBY, 'atlas.json': atlas };
  const asked = new Set<string>();
  const config = {
    lifetime: { min: 1, max: 1 },
    behaviors: [{ type: 'textureRandom', config: { textures } }],
  };
  const { losses } = await importEffect(JSON.stringify(config), {
    listFiles: () => Object.keys(files),
    readFile: (name) => (asked.add(name), files[name]),
  });
  expect(losses).toMatchObject([{ reason: expect.stringContaining('8,192') }]);
  expect(textures.filter((name) => asked.has(name))).toEqual(['0.png', '1.png']);
});

it('merges the waves of a Pixi config that come faster than a burst can repeat', async () => {
  const config = { lifetime: { min: 1, max: 1 }, frequency: 0.0004, particlesPerWave: 2, behaviors: [] };
  const { effect, losses } = await importEffect(JSON.stringify(config));
  expect(effect.emitters).toMatchObject([{ spawn: { bursts: [{ count: 6, every: 0.0012 }] } }]);
  expect(losses.map(({ key }) => key)).toContain('frequency');
});

// Played in full, each of these would take from hours to years.
describe('a view is fitted', () => {
  it('to a libGDX emitter that is topped up once in three thousand years', async () => {
    const text = gdx.file({
      Count: ['min: 5', 'max: 10'],
      Emission: gdx.scaled(0, 10, [0, 0, 1], [0, 0.999, 1]),
      Life: gdx.steady(1e14),
      Options: gdx.options({ continuous: true }),
    });
    const stalled = text.replace('highMin: 10\nhighMax: 10', 'highMin: 0\nhighMax: 0');
    // Its particles are 10 wide and stand still.
    for (const file of [text, stalled])
      expect((await importEffect(file)).effect.view?.height).toBeCloseTo(11.5, 1);
  });

  it.each([
    ['one that starts after thirty years', { spawn: { delay: 1e9, rate: 5 } }],
    ['one whose burst comes after thirty years', { spawn: { bursts: [{ time: 1e9, count: 5 }] } }],
    ['a billion births a second', { spawn: { rate: 1e9 }, lifetime: 1e-3, maxParticles: 1e7 }],
  ])('to a capped emitter and %s', async (_, other) => {
    const emitters = [
      { spawn: { rate: 2 }, maxParticles: 1 },
      { ...other, position: [10, 0, 0] },
    ];
    const { view } = await newWorld().load({ version: 1, emitters } as never);
    expect(view.center[0]).toBeGreaterThanOrEqual(5);
  });
});
