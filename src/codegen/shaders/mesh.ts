// How a GPU draws a mesh for each sprite. Its vertices are attributes, in vec4fs called `corner0` and on.
import { CORNER, type Mesh } from '../../plan/draw.js';
import { numbered } from '../../plan/program.js';

import type { Dialect } from './dialect.js';
import { cornersOfOne, type Corners, type SpriteSource } from './fetch-sprite.js';

/** An instance holds as many copies of a small mesh as have about this many vertices. See `QUADS_PER_INSTANCE`. */
const VERTICES_PER_INSTANCE = 4096;

function repeat({ vertices, indices }: Mesh, copies: number): Mesh {
  const [count, { length }] = [vertices.length / CORNER.words, indices];
  const all = new Float32Array(copies * vertices.length);
  for (let copy = 0; copy < copies; copy++) all.set(vertices, copy * vertices.length);
  return {
    vertices: all,
    indices: new Uint32Array(copies * length).map(
      (_, i) => indices[i % length] + Math.floor(i / length) * count,
    ),
  };
}

export function meshCorners(dialect: Dialect, source: SpriteSource): Corners {
  const mesh = source.mesh as Mesh;
  const vertices = mesh.vertices.length / CORNER.words;
  // Few vertices may serve many triangles, whose indices are copied too.
  const copies = Math.ceil(VERTICES_PER_INSTANCE / Math.max(vertices, mesh.indices.length / 6));
  return {
    ...cornersOfOne(dialect, source, (word) => `corner${word >> 2}.${'xyzw'[word & 3]}`),
    instance: {
      copies,
      vertices,
      indices: mesh.indices.length,
      attributes: numbered('corner', CORNER.words / 4),
      mesh: repeat(mesh, copies),
    },
  };
}
