import { join } from 'node:path';
import { expect, it } from 'vitest';
import { effectOf } from '../conformance/stage.js';
import { folderOf, pngOf, solid } from '../runtime/support.js';
import { issueOf, refusalOf } from './support.js';

const png = pngOf(solid([1, 2, 3, 4], 16, 16));
const textured = (texture: string) => effectOf({ draw: { texture } });

it.each([
  ['missing', 'gone.png', {}],
  ['a folder', 'art', { 'art/dot.png': png }],
  ['empty', 'dot.png', { 'dot.png': '' }],
  ['cut short', 'dot.png', { 'dot.png': png.subarray(0, 45) }],
  ['not an image', 'dot.tga', { 'dot.tga': 'version https://git-lfs.github.com/spec/v1' }],
])('names a texture that is %s, with its key and its place', async (_, texture, files) => {
  const text = `{ "version": 1, "emitters": [{},\n{ "draw": { "texture": "${texture}" } }] }`;
  const file = join(folderOf({ ...files, 'effect.json': text }), 'effect.json');
  expect(await issueOf(file)).toMatchObject({
    file,
    line: 2,
    column: 24,
    path: 'emitters[1].draw.texture',
    message: expect.stringContaining(texture),
  });
});

it('offers the nearest built-in', async () => {
  expect((await issueOf(textured('smok'))).message).toContain('smoke');
});

it('names a broken data URI without printing all of it', async () => {
  const { path, message } = await issueOf(textured(`data:image/png;base64,${'A'.repeat(10_000)}`));
  expect(path).toBe('emitters[0].draw.texture');
  expect(message.length).toBeLessThan(300);
});

it('names given pixels whose data does not fit their size', async () => {
  const textures = { dot: { width: 2, height: 2, data: new Uint8Array(4) } };
  expect(await issueOf(textured('dot'), { textures })).toMatchObject({ path: 'emitters[0].draw.texture' });
});

it('reports every texture that fails', async () => {
  const emitters = ['one.png', 'soft', 'two.png'].map((texture) => ({ draw: { texture } }));
  const { issues } = await refusalOf({ version: 1, emitters });
  expect(issues.map(({ path }) => path)).toEqual(['emitters[0].draw.texture', 'emitters[2].draw.texture']);
});
