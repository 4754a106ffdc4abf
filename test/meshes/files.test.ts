import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { precompileFile } from '../../src/loading/precompile-file.js';
import {
  effectOf,
  folderOf,
  glbOf,
  gltfOf,
  opened,
  played,
  pngOf,
  primitiveOf,
  TRIANGLE,
} from './support.js';

const [RED, BLUE] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
];
const positionsOf = ({ corners }) => corners.map(({ position }) => position);
const textured = (...uris: string[]) => ({
  meshes: [{ primitives: uris.map((_, i) => primitiveOf(i)) }],
  materials: uris.map((_, index) => ({ pbrMetallicRoughness: { baseColorTexture: { index } } })),
  textures: uris.map((_, source) => ({ source })),
  images: uris.map((uri) => ({ uri })),
});

describe('glTF', () => {
  test('nodes move, turn and mirror what is under them', async () => {
    const quarterTurn = [0, 0, Math.SQRT1_2, Math.SQRT1_2];
    const nodes = [
      { translation: [5, 0, 0], rotation: quarterTurn, children: [1] },
      { mesh: 0, scale: [-2, 3, 1] },
    ];
    const mesh = await opened({ 'a.glb': glbOf({ nodes }) });
    expect(positionsOf(mesh).flat()).toEqual([5, 0, 0, 5, -2, 0, 2, 0, 0]);
    expect(mesh.corners[0].normal).toEqual([0, 0, 1]);
  });

  test('each primitive keeps its own texture', async () => {
    const files = { 'red one.png': await pngOf(...RED), 'b/blue.png': await pngOf(...BLUE) };
    const { corners, texelAt } = await opened({
      'a.gltf': gltfOf(textured('red%20one.png', 'b/blue.png')),
      ...files,
    });
    expect(corners.map(({ uv }) => texelAt(uv))).toEqual([RED, RED, RED, BLUE, BLUE, BLUE]);
  });

  test('a base colour is linear light', async () => {
    const materials = [{ pbrMetallicRoughness: { baseColorFactor: [1, 0.2140411, 0, 1] } }];
    const { corners } = await opened({
      'a.glb': glbOf({ materials, meshes: [{ primitives: [primitiveOf(0)] }] }),
    });
    expect(corners[0].color).toEqual([1, 0.5, 0, 1]);
  });

  test("under the emitter's texture it keeps its uv, and needs no image of its own", async () => {
    const { corners } = await opened(
      { 'a.gltf': gltfOf(textured('gone.png', 'lost.png')) },
      { texture: 'soft' },
    );
    expect(corners[4].uv).toEqual([0.75, 0.25]);
  });

  test('a compiled effect finds each of its files, wherever a bundler puts them', async () => {
    const gltf = gltfOf({ ...textured('red.png'), buffers: [{ byteLength: 60, uri: 'a.bin' }] });
    const files = { 'm/a.gltf': gltf, 'm/a.bin': TRIANGLE, 'm/red.png': await pngOf(...RED) };
    const folder = folderOf({ ...files, 'effect.json': effectOf('m/a.gltf') });
    const { compiled, places } = await precompileFile(join(folder, 'effect.json'), {});
    const paths = [...places].map(([name, url]) => [name, `data:;base64,${readFileSync(url, 'base64')}`]);
    const { texelAt } = await played({ ...compiled, paths: Object.fromEntries(paths) });
    expect([places.size, texelAt([0, 0])]).toEqual([3, RED]);
  });

  test('it reads no file outside the root', async () => {
    const gltf = gltfOf({ buffers: [{ byteLength: 60, uri: '../a.bin' }] });
    const folder = folderOf({ 'a.bin': TRIANGLE, 'in/a.gltf': gltf, 'in/effect.json': effectOf('a.gltf') });
    await expect(played(join(folder, 'in/effect.json'), { root: join(folder, 'in') })).rejects.toThrow(
      /a\.bin.*outside/,
    );
  });

  const corpus = resolve('../shared/corpus/gltf');
  test('the meshes of the corpus load, each with its texture', async ({ skip }) => {
    if (!existsSync(corpus)) skip('../shared/corpus is absent');
    const names = readdirSync(corpus, { recursive: true })
      .map(String)
      .filter((name) => /\.gl(b|tf)$/.test(name));
    expect(names.length).toBeGreaterThan(3);
    for (const name of names) {
      const bytes = readFileSync(join(corpus, name));
      const json = JSON.parse(
        String(name.endsWith('b') ? bytes.subarray(20, 20 + bytes.readUInt32LE(12)) : bytes),
      );
      const primitives = json.nodes.flatMap(({ mesh }) => json.meshes[mesh]?.primitives ?? []);
      const { corners, batch } = await played(effectOf(name), {
        baseUrl: pathToFileURL(`${corpus}/`),
        root: corpus,
      });
      expect(corners).toHaveLength(
        primitives.reduce((sum, { indices }) => sum + json.accessors[indices].count, 0),
      );
      expect(batch.texture.width).toBeGreaterThan(100);
    }
  });
});

describe('OBJ', () => {
  const CORNERS = 'v 0 0 0\nv 1 0 0\nv 0 1 0\n';

  test('indices count from the end across objects and groups, and v runs up', async () => {
    const text = `o a\n${CORNERS}vt 0 0\no b\ng one two\nv 0 0 7\nvt 0.5 0.25\nf -4/-1 -3/-2 \\\n -1/1 # last\n`;
    const mesh = await opened({ 'a.obj': `\ufeff${text.replaceAll('\n', '\r\n')}` });
    expect(positionsOf(mesh).flat()).toEqual([0, 0, 0, 1, 0, 0, 0, 0, 7]);
    expect(mesh.corners.flatMap(({ uv }) => uv)).toEqual([0.5, 0.75, 0, 1, 0, 1]);
  });

  test('a polygon with a dent keeps its area', async () => {
    const points = positionsOf(await opened({ 'a.obj': 'v 0 0 0\nv 2 1 0\nv 4 0 0\nv 2 4 0\nf 1 2 3 4' }));
    const areaOf = ([a, b, c]) => Math.abs((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])) / 2;
    expect(areaOf(points) + areaOf(points.slice(3))).toBe(6);
  });

  test('its materials give a texture and a colour', async () => {
    const { corners, texelAt } = await opened({
      'm/a.obj': `mtllib my a.mtl\n${CORNERS}vt 0.5 0.5\nusemtl skin\nf 1/1 2/1 3/1\nusemtl plain one\nf 1 2 3`,
      'm/my a.mtl': 'newmtl skin\nKd 0.8 0.8 0.8\nmap_Kd -bm 1 t\\red.png\nnewmtl plain one\nKd 0 0 1',
      'm/t/red.png': await pngOf(...RED),
    });
    const shown = ({ uv, color }) => texelAt(uv).map((byte, i) => byte * color[i]);
    expect([shown(corners[0]), shown(corners[3])]).toEqual([RED, BLUE]);
  });

  test('without its materials it is white, with a warning', async () => {
    const { effect, texelAt } = await opened({ 'a.obj': `mtllib a.mtl\n${CORNERS}f 1 2 3` });
    expect(texelAt([0, 0])).toEqual([255, 255, 255, 255]);
    expect(effect.warnings[0].message).toMatch(/a\.mtl.*no such file/);
  });
});

const withPositions = (keys: object) => ({
  accessors: [{ ...gltfOf().accessors[0], ...keys }, gltfOf().accessors[1]],
});

test.each<[string, string | object, RegExp]>([
  ['short.glb', glbOf().subarray(0, -8), /cut short/],
  ['short.gltf', '{ "asset": ', /JSON is damaged/],
  ['empty.glb', '', /empty/],
  ['long.glb', glbOf(withPositions({ count: 30 })), /accessor 0 lies outside/],
  [
    'huge.glb',
    glbOf(withPositions({ count: 3e9, bufferView: undefined })),
    /1,000,000,000 triangles; the limit is 250,000/,
  ],
  ['draco.glb', glbOf({ extensionsRequired: ['KHR_draco_mesh_compression'] }), /compressed with Draco/],
  ['meshopt.glb', glbOf({ extensionsRequired: ['EXT_meshopt_compression'] }), /compressed with meshopt/],
  ['lost.gltf', gltfOf(textured('gone.png')), /"gone.png": there is no such file/],
  ['remote.gltf', gltfOf({ buffers: [{ uri: 'https://example.invalid/a.bin' }] }), /--allow-network/],
  ['circle.gltf', gltfOf({ nodes: [{ children: [1] }, { children: [0] }] }), /no triangles|damaged/],
  ['comma.obj', 'v 0 0 0\nv 0,5 1 0', /line 2: .*decimals with a point/],
  ['beyond.obj', 'v 0 0 0\nf 1 1 9', /line 2: there is no vertex 9/],
  ['many.obj', `v 0 0 0\nf ${'1 '.repeat(250_003)}`, /limit of 250,000 triangles/],
  ['ascii.stl', 'solid a', /reads \.glb, \.gltf and \.obj/],
  ['binary.fbx', 'Kaydara FBX Binary  \0\x1a', /it is an FBX/],
])('%s is refused by its name and the cause', async (name, contents, cause) => {
  const { message } = await opened({ [name]: contents }).catch((error) => error);
  expect(message).toContain(`cannot load the mesh "${name}"`);
  expect(message).toMatch(cause);
});
