import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { asciiFlame } from 'iskra/presets';
import { project } from '../docs/project.js';
import { gltfOf, pngOf } from '../meshes/support.js';

const ONE = { spawn: { bursts: [{ count: 1 }] }, lifetime: 10 };

/** As Notepad saves it. */
const DOT = `\uFEFF{
  // It rises by 2 a second.
  "version": 1,
  "view": { "center": [0, 1], "height": 2 },
  "emitters": [{
    "spawn": { "bursts": [{ "count": 1 }] }, "lifetime": 10, "size": 2, "velocity": [0, 2, 0],
    "draw": { "texture": "art\\\\red é.png" },
  }],
}`.replaceAll('\n', '\r\n');

/** What program.js prints. */
export const RESULT = {
  backend: 'wasm',
  y: 1,
  middle: [255, 0, 0, 255],
  gif: 'GIF89a',
  compiled: true,
  imported: true,
  meshes: 2,
  glyphs: true,
  text: '火a',
};

/** A project with Iskra installed, program.js as its main.js, and the files that this loads. */
export function app(): string {
  const emitters = ['a.obj', 'a.gltf'].map((mesh) => ({ ...ONE, draw: { type: 'mesh', mesh } }));
  const folder = project({
    'package.json': '{ "type": "module", "dependencies": { "iskra": "*" } }',
    'dot.json': DOT,
    'glyph.json': JSON.stringify(asciiFlame),
    'meshes.json': JSON.stringify({ version: 1, emitters }),
    'a.obj': 'v 0 0 0\r\nv 1 0 0\r\nv 0 1 0\r\nf 1 2 3\r\n',
    'a.gltf': JSON.stringify(gltfOf()),
  });
  const comet = JSON.stringify(readFileSync(join(folder, 'comet.plist'), 'utf8'));
  const program = readFileSync('test/systems/program.js', 'utf8');
  writeFileSync(join(folder, 'main.js'), program.replace('globalThis.cometText', comet));
  mkdirSync(join(folder, 'art'));
  writeFileSync(join(folder, 'art/red é.png'), pngOf(255, 0, 0, 255));
  // No bundle holds it.
  symlinkSync(resolve('node_modules/sharp'), join(folder, 'node_modules/sharp'), 'junction');
  return folder;
}
