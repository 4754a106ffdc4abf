import * as v from 'valibot';
import { floor, less, min, mul, select, sqrt, sub } from '../../ir/builder.js';
import { cross, length, minus, normalize, type Vector } from '../../ir/library/vector.js';
import { boundariesOf } from '../../ir/library/boundaries.js';
import { locate } from '../../ir/library/table.js';
import { choice, described, flag, numbers, limitedList, text } from '../schema.js';
import { defineShape, NOWHERE, surfaceNameOf } from './shape.js';
import { sampleShares, SPACING_KEYS } from './spacing.js';
import { startOnSurface } from './surface.js';
import { MAX_PARTS, memoized, tripleOf } from './tables.js';
import type { F32, Node } from '../../ir/graph.js';
import { surfaceIn } from '../../../plan/surface.js';
import type { Path } from '../../../messages/errors.js';
import { inTriangle } from '../../ir/library/geometry.js';

interface Mesh {
  readonly vertices: number[][];
  readonly triangles: number[][];
}

const VERTEX = numbers(3);

/** As long as twice the triangle's area. */
const normalOf = ([a, b, c]: Vector[]): Vector => cross(minus(b, a), minus(c, a));

function* mistakesIn(config: Partial<Mesh> & { mesh?: string }): Generator<[Path, string]> {
  const { mesh, vertices, triangles } = config;
  if (mesh === undefined && !vertices && !triangles)
    return yield [[], 'a mesh shape needs "mesh", or "vertices" and "triangles"'];
  for (const key of ['vertices', 'triangles'] as const) {
    if (mesh !== undefined && config[key])
      yield [[key], `"mesh" is in place of "${key}"; give only one of them`];
    if (mesh === undefined && !config[key]) yield [[key], 'this key is required'];
  }
  if (!vertices || !triangles) return;
  for (const [i, vertex] of vertices.entries()) {
    for (const { path = [], message } of v.safeParse(VERTEX, vertex).issues ?? [])
      yield [['vertices', i, ...path.map(({ key }) => key as number)], message];
  }
  for (const [i, triangle] of triangles.entries()) {
    for (const [corner, vertex] of triangle.entries()) {
      if (vertex in vertices) continue;
      const message = `there is no vertex ${vertex}; they are numbered from 0 to ${vertices.length - 1}`;
      yield [['triangles', i, corner], message];
    }
  }
}

const tablesOf = memoized(({ vertices, triangles }: Mesh) => {
  const faces = triangles
    .map((corners) => ({ corners, area: length(normalOf(corners.map((i) => vertices[i]))) as number }))
    .filter(({ area }) => area > 0);
  if (faces.length === 0) return undefined;
  return {
    vertices: vertices.flat(),
    corners: faces.flatMap(({ corners }) => corners),
    boundaries: boundariesOf(faces.map(({ area }) => area)),
  };
});

/** Turns the draws of a point in a triangle into those of a point on one of its edges, or of that edge's start. */
function onOutline([face, edge, drawn]: F32[], isAtStart: boolean): F32[] {
  const along = isAtStart ? 0 : drawn;
  const back = sub(1, along);
  const byEdge = (first: F32, second: F32, third: F32): F32 =>
    select(less(edge, 1 / 3), first, select(less(edge, 2 / 3), second, third));
  return [face, byEdge(mul(along, along), 1, mul(back, back)), byEdge(0, along, 1)];
}

export const mesh = defineShape(
  {
    type: described('Emits from the surface of a triangle mesh, along its normals.', v.literal('mesh')),
    mesh: described(
      'Named as in `draw.mesh`: a built-in, the path of a .glb, a .gltf or an .obj, or a name that the program gives to `load`.',
      v.optional(text()),
    ),
    tint: described(
      "With `mesh`, multiplies a particle's `color` by that of the surface, alpha included. Default: true.",
      v.optional(flag()),
    ),
    // `mistakesIn` checks each vertex: one that broke the schema would be cut out, and renumber the rest.
    vertices: described(
      'The vertices of a mesh that is written in the file, each `[x, y, z]`. Use this and `triangles` instead of `mesh`.',
      v.optional(limitedList<number[]>(VERTEX, 'vertices', 3, MAX_PARTS, v.any())),
    ),
    triangles: described(
      'Each is three vertices, numbered from 0, counter-clockwise as seen from outside.',
      v.optional(limitedList(numbers(3), 'triangles', 1, MAX_PARTS)),
    ),
    fill: described(
      '`"surface"` (the default), the `"edges"` of the triangles, or their `"vertices"`. Larger triangles get more particles, except with vertices.',
      v.optional(choice('fill', ['surface', 'edges', 'vertices'])),
    ),
    ...SPACING_KEYS,
  },
  (keys, context) => {
    const { fill = 'surface' } = keys.config;
    const isByCount = fill === 'vertices';
    const drawn = sampleShares(keys, context, ['face', 'depth', 'across']);
    const draws = fill === 'surface' ? drawn : onOutline(drawn, isByCount);
    const mistakes = [...mistakesIn(keys.config)];
    for (const [path, message] of mistakes) keys.refuse(path, message);
    if (mistakes.length) return NOWHERE;
    const name = surfaceNameOf(keys.config);
    if (name !== undefined) {
      const surface = surfaceIn(context.image);
      if (!surface) return NOWHERE;
      const start = startOnSurface(surface, name, draws, keys.random('face') as Node<'f32'>, isByCount);
      return keys.config.tint === false ? { ...start, color: undefined } : start;
    }
    const [face, depth, across] = draws;
    const tables = tablesOf(keys.config as Mesh);
    if (!tables) {
      keys.refuse(['triangles'], 'the mesh has no area, since the corners of each triangle lie on one line');
      return NOWHERE;
    }
    const faces = tables.boundaries.length - 1;
    const part = isByCount ? min(floor(mul(face, faces)), faces - 1) : locate(tables.boundaries, face).part;
    const corners = tripleOf(tables.corners, part).map((vertex) => tripleOf(tables.vertices, vertex));
    return { point: inTriangle(corners, sqrt(depth), across), direction: normalize(normalOf(corners)) };
  },
);
