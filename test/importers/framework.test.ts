import { gzipSync } from 'node:zlib';
import { cpu, createWorld } from 'iskra';
import { importEffect } from 'iskra/import';
import { decodeImage, encodePng } from 'iskra/raster';
import { describe, expect, it } from 'vitest';
import type { Loss } from '../../src/importers/conversion.js';
import { Project } from '../../src/importers/project/project.js';
import { Folder } from '../../src/importers/textures/folder.js';
import { TextureStore } from '../../src/importers/textures/store.js';
import { pixiConfig, redsPng } from './samples.js';

function storeOf(files: Record<string, Uint8Array> = {}) {
  const losses: Loss[] = [];
  const asked: string[] = [];
  const folder = new Folder({
    listFiles: () => Object.keys(files),
    readFile: async (name) => (asked.push(name), files[name]),
  });
  const store = new TextureStore(
    folder,
    new Project({}),
    (key, kind, reason) => losses.push({ key, kind, reason }),
    'fx.p',
  );
  const pixelsOf = ({ texture }: { texture: string }) =>
    decodeImage(store.pictures.get(texture)!.file!.bytes);
  const redsOf = async (found: { texture: string }) =>
    [...(await pixelsOf(found)).data].filter((_, i) => i % 4 === 0);
  return { store, losses, asked, pixelsOf, redsOf };
}

/** One row of RGBA samples, laid out as TIFF 6.0 says. `alpha` is 1 for premultiplied and 2 for straight. */
function tiff(samples: number[], alpha: number): Buffer {
  const tags = {
    256: samples.length / 4,
    257: 1,
    258: 8,
    259: 1,
    262: 2,
    273: 8,
    277: 4,
    278: 1,
    279: samples.length,
    338: alpha,
  };
  const entries = Object.entries(tags).flatMap(([tag, value]) => [+tag, 3, 1, 0, value, 0]);
  const words = (values: number[]) => Buffer.from(Uint16Array.from(values).buffer);
  return Buffer.concat([
    words([0x4949, 42, 8 + samples.length, 0]),
    Buffer.from(samples),
    words([entries.length / 6, ...entries, 0, 0]),
  ]);
}

describe('textures', () => {
  it.each([
    ['C:\\Users\\me\\spark.png', 'spark.png'],
    ['spark.PNG', 'Spark.png'],
    ['spark', 'images/spark.png'],
    ['spark.tiff', 'spark.png'],
    ['../../spark.png', 'spark.png'],
    ['https://example.invalid/a/spark.png', 'spark.png'],
  ])('finds %s as %s, and asks for nothing outside the folder', async (name, file) => {
    const { store, losses, asked } = storeOf({ [file]: redsPng(2, [1, 2]) });
    expect(await store.texture({ key: 'k', name })).toEqual({ texture: 'spark.png', width: 2, height: 1 });
    expect(losses).toEqual([]);
    for (const each of asked) expect(each).toMatch(/^(images\/)?[sS]park(\.\w+)?$/);
  });

  it.each([
    [{}, /no texture is named/],
    [{ name: '..' }, /not beside the file/],
    [{ name: 'cut.png' }, /cannot be read/],
    [{ embedded: '!!' }, /not valid base64/],
    [
      {
        embedded: gzipSync(redsPng(1, [1]))
          .subarray(0, 30)
          .toString('base64'),
      },
      /damaged/,
    ],
    [{ embedded: gzipSync(Buffer.alloc(33 << 20)).toString('base64') }, /unpacks to more than 33,554,432/],
    [{ embedded: tiff([1, 2, 3, 4], 2).subarray(0, 20).toString('base64') }, /TIFF file is damaged/],
  ])('reports a lost texture (%#)', async (request, reason) => {
    const { store, losses } = storeOf({ 'cut.png': redsPng(1, [1]).subarray(0, 40) });
    expect(await store.texture({ key: 'k', ...request })).toEqual({ texture: 'soft', width: 32, height: 32 });
    expect(losses).toEqual([{ key: 'k', kind: 'approximated', reason: expect.stringMatching(reason) }]);
  });

  it.each([
    [1, [100, 50, 0, 51, 255, 0, 0, 100, 0, 0, 0, 0]],
    [2, [20, 10, 0, 51, 110, 0, 0, 100, 0, 0, 0, 0]],
  ])('turns a gzipped TIFF with alpha of kind %i into a PNG', async (alpha, wanted) => {
    const { store, pixelsOf } = storeOf();
    const embedded = gzipSync(tiff([20, 10, 0, 51, 110, 0, 0, 100, 0, 0, 0, 0], alpha)).toString('base64');
    const found = await store.texture({ key: 'k', name: '../a b.tiff', embedded });
    expect(found.texture).toBe('a-b.png');
    expect([...(await pixelsOf(found)).data]).toEqual(wanted);
  });

  it('restores a rotated and trimmed frame of an atlas', async () => {
    const frame = {
      frame: { x: 0, y: 0, w: 3, h: 2 },
      rotated: true,
      spriteSourceSize: { x: 1, y: 0 },
      sourceSize: { w: 4, h: 2 },
    };
    const atlas = Buffer.from(JSON.stringify({ frames: { 'a.png': frame }, meta: { image: 'sheet.png' } }));
    // 1 2 3 over 4 5 6, after a quarter turn clockwise.
    const { store, redsOf } = storeOf({
      'images/x.json': atlas,
      'images/sheet.png': redsPng(2, [4, 1, 5, 2, 6, 3]),
    });
    expect(await redsOf(await store.texture({ key: 'k', name: 'a.png' }))).toEqual([0, 1, 2, 3, 0, 4, 5, 6]);
  });

  it('packs each image once, in the middle of equal cells', async () => {
    const { store, redsOf } = storeOf({ 'a.png': redsPng(3, [1, 2, 3]), 'b.png': redsPng(1, [9]) });
    const found = await store.frames('k', ['a', 'b', 'a']);
    const reds = await redsOf(found);
    expect(found).toMatchObject({ width: 3, height: 1 });
    expect(found.frames!.map(([x, , width]) => reds.slice(x, x + width))).toEqual([
      [1, 2, 3],
      [0, 9, 0],
      [1, 2, 3],
    ]);
  });

  it('keeps the other frames when one is absent', async () => {
    const { store, losses } = storeOf({
      'a.png': encodePng({ width: 1, height: 1, data: new Uint8Array(4) }),
    });
    expect((await store.frames('k', ['a', 'gone'])).frames).toHaveLength(2);
    expect(losses.map(({ reason }) => reason)).toEqual([expect.stringContaining('"gone"')]);
  });
});

describe('importEffect', () => {
  const texture = redsPng(1, [255]);

  it('gives an effect that plays without files, inside its view', async () => {
    const { effect, loadOptions, textures } = await importEffect(pixiConfig(), { readFile: () => texture });
    expect(textures).toEqual({ 'spark.png': texture });
    const world = createWorld(cpu());
    world.spawn(await world.load(effect, loadOptions));
    world.update(0.5);
    expect([...world.sprites()][0].count).toBeGreaterThan(0);
    const { center, height } = effect.view!;
    expect(Math.hypot(center![0] - 300, center![1] + 200)).toBeLessThan(height / 2);
  });

  it('reads UTF-16 and a byte order mark as it does plain text', async () => {
    const { effect } = await importEffect(pixiConfig());
    for (const encoding of ['utf8', 'utf16le'] as const)
      expect((await importEffect(Buffer.from(`\ufeff${pixiConfig()}`, encoding))).effect).toEqual(effect);
  });

  it.each([
    ['', 'x: the file is empty'],
    ['hello', 'x: this is not an effect of'],
    ['{ "version": 1, "emitters": [] }', 'an Iskra effect already'],
    ['bplist00', 'binary plist'],
    [new Uint8Array((32 << 20) + 1), 'the limit is 32 MB'],
    [Buffer.from(pixiConfig('é.png'), 'latin1'), /^x:\d+:\d+: this is not valid UTF-8/],
  ])('refuses what it cannot import (%#)', async (contents, message) => {
    await expect(importEffect(contents, { name: 'x' })).rejects.toThrow(message);
  });

  it('refuses a supplied texture that is no image', async () => {
    await expect(importEffect(pixiConfig(), { texture: Buffer.from('text') })).rejects.toThrow('supplied');
  });
});
