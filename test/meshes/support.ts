import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { cpu, createWorld } from 'iskra';
import { encodePng } from 'iskra/raster';
import { onTestFinished } from 'vitest';

export const effectOf = (mesh: string, draw = {}, keys = {}) => ({
  version: 1,
  emitters: [
    { spawn: { bursts: [{ count: 1 }] }, lifetime: 9, ...keys, draw: { type: 'mesh', mesh, ...draw } },
  ],
});

export function folderOf(files: Record<string, string | Uint8Array | object>) {
  const folder = mkdtempSync(join(tmpdir(), 'iskra-meshes-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(
      join(folder, name),
      typeof data === 'string' || data instanceof Uint8Array ? data : JSON.stringify(data),
    );
  }
  return folder;
}

/** The batch of an effect's one particle, and each corner of its mesh's triangles. */
export async function played(source: object | string, options = {}) {
  const world = createWorld(cpu({ wasm: false }));
  const effect = await world.load(source, options);
  const fx = world.spawn(effect);
  world.update(0.1);
  const [batch] = world.sprites();
  const { vertices, indices } = batch.drawing!.mesh!;
  const corners = Array.from(indices, (index) => {
    const words = Array.from(vertices.subarray(12 * index, 12 * index + 12), (x) => +x.toFixed(4) + 0);
    return {
      position: words.slice(0, 3),
      normal: words.slice(3, 6),
      uv: words.slice(6, 8),
      color: words.slice(8),
    };
  });
  const texelAt = ([u, v]: number[]) => {
    const { width, height, data } = batch.texture;
    const at = 4 * (Math.floor(v * height) * width + Math.floor(u * width));
    return [...data.subarray(at, at + 4)];
  };
  return { effect, fx, batch, corners, texelAt };
}

/** Plays the first of these files. */
export const opened = (files: Parameters<typeof folderOf>[0], draw = {}) =>
  played(join(folderOf({ ...files, 'effect.json': effectOf(Object.keys(files)[0], draw) }), 'effect.json'));

export const pngOf = (...rgba: number[]) => encodePng({ width: 1, height: 1, data: Uint8Array.from(rgba) });

/** One triangle's positions, and then its uv. */
export const TRIANGLE = new Uint8Array(
  Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0, 0.25, 0.25, 0.75, 0.25, 0.25, 0.75).buffer,
);

export const primitiveOf = (material?: number) => ({ attributes: { POSITION: 0, TEXCOORD_0: 1 }, material });

export const gltfOf = (more = {}) => ({
  asset: { version: '2.0' },
  scenes: [{ nodes: [0] }],
  nodes: [{ mesh: 0 }],
  meshes: [{ primitives: [primitiveOf()] }],
  accessors: [
    { bufferView: 0, componentType: 5126, count: 3, type: 'VEC3' },
    { bufferView: 0, byteOffset: 36, componentType: 5126, count: 3, type: 'VEC2' },
  ],
  bufferViews: [{ buffer: 0, byteLength: 60 }],
  buffers: [
    {
      byteLength: 60,
      uri: `data:application/octet-stream;base64,${Buffer.from(TRIANGLE).toString('base64')}`,
    },
  ],
  ...more,
});

export function glbOf(more = {}) {
  const text = JSON.stringify(gltfOf({ buffers: [{ byteLength: 60 }], ...more }));
  const json = Buffer.from(text.padEnd(Math.ceil(text.length / 4) * 4));
  const words = (...list: number[]) => Buffer.from(Uint32Array.from(list).buffer);
  return Buffer.concat([
    words(0x46546c67, 2, 88 + json.length, json.length, 0x4e4f534a),
    json,
    words(60, 0x4e4942),
    TRIANGLE,
  ]);
}
