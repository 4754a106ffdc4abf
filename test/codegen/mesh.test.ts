import { expect, test } from 'vitest';
import { GLSL } from '../../src/codegen/glsl.js';
import { meshCorners } from '../../src/codegen/shaders/mesh.js';
import { loadEffect } from '../../src/loading/load.js';
import { CORNER } from '../../src/plan/draw.js';

test('a mesh of few vertices and many triangles is not copied for a GPU', async () => {
  const { plan } = await loadEffect(
    { version: 1, view: { height: 1 }, emitters: [{ draw: { type: 'mesh' } }] },
    {},
    { yDown: false },
  );
  const [emitter] = plan.emitters;
  const mesh = { vertices: new Float32Array(64 * CORNER.words), indices: new Uint32Array(3 * 40_000) };
  const source = { ...emitter.draw!, label: '', program: emitter.sprite, textureWords: [], emitter, mesh };
  expect(meshCorners(GLSL, source).instance!.mesh!.indices).toHaveLength(mesh.indices.length);
});
