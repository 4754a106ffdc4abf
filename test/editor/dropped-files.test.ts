import { expect, test } from 'vitest';
import { packMesh } from '../../editor/files/assets/pack-mesh.js';
import { filesOfDrop, placeOf } from '../../editor/files/drop/dropped-files.js';
import { readMesh } from '../../src/meshes/read.js';

const TRIANGLE = 'v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl a\nf 1/1 2/1 3/1\n';

const pack = (name: string, files: Record<string, string | Uint8Array>) =>
  packMesh(name, Buffer.from(files[name]), async (path) => files[path] && Buffer.from(files[path]));

test.each([
  ['plain lines', 'mtllib a.mtl', 'map_Kd stone.png'],
  ['comments', 'mtllib a.mtl # materials', 'map_Kd -s 1 1 1 stone.png # diffuse'],
  ['continued lines', 'mtllib \\\r\n a.mtl', 'map_Kd -clamp on \\\r\n stone.png'],
])('an OBJ with %s is packed with its texture', async (_, library, map) => {
  const files = { 'a.obj': `${library}\n${TRIANGLE}`, 'a.mtl': `newmtl a\n${map}\n`, 'stone.png': 'stone' };
  const [{ image }] = await readMesh(await pack('a.obj', files), 'a.obj', {
    warn: expect.unreachable,
    bytes: async (uri) => new Uint8Array(await (await fetch(uri)).arrayBuffer()),
    image: async (_, bytes) => String(Buffer.from(await bytes())),
  });
  expect(image).toBe('stone');
});

test.each(['', 'version https://git-lfs.github.com/spec/v1', 'null', '{ "buffers": 5 }'])(
  'a .gltf that holds %j is left for the reader to refuse',
  async (text) => expect(String(await pack('a.gltf', { 'a.gltf': text }))).toBe(text),
);

test('packing stops at the limit of a file', async () => {
  const images = Array(1000).fill({ uri: 'large.png' });
  const files = { 'a.gltf': JSON.stringify({ images }), 'large.png': new Uint8Array(25 * 2 ** 20) };
  await expect(pack('a.gltf', files)).rejects.toThrow('with large.png, it is over the limit of 32 MB');
});

test.each([
  ['art/ice/a.png', 'game/art/ice/a.png'],
  ['..\\Art\\Ice\\A.png', 'game/art/ice/a.png'],
  ['elsewhere/b.png', 'b.png'],
  ['art/ice/c.png', undefined],
])('among dropped files, %s is %s', (path, place) => {
  const paths = ['game/art/fire/a.png', 'game/art/ice/a.png', 'ab.png', 'b.png'];
  expect(placeOf(new Map(paths.map((each) => [each, undefined])), path)).toBe(place);
});

test('a folder with too many files is refused', async () => {
  const batches = Array(2001).fill(Array(100).fill({ name: 'a', isFile: true }));
  const reader = { readEntries: (done) => done(batches.pop() ?? []) };
  const folder = { name: 'home', isDirectory: true, createReader: () => reader };
  const list = filesOfDrop({ items: [{ webkitGetAsEntry: () => folder }], files: [] });
  await expect(list()).rejects.toThrow('over 200,000 files');
});
