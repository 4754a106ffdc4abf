import * as v from 'valibot';
import { mul, sqrt, sub } from '../../ir/builder.js';
import { cross, length, minus, normalize, plus, times, type Vector } from '../../ir/library/vector.js';
import { boundariesOf } from '../../ir/library/boundaries.js';
import { locate } from '../../ir/library/table.js';
import { described, numbers, limitedList } from '../schema.js';
import { defineShape, NOWHERE } from './shape.js';
import { draw, SPACING_KEYS } from './spacing.js';
import { MAX_PARTS, memoized, tripleOf } from './tables.js';
import type { Path } from '../../../messages/errors.js';

interface Mesh {
  readonly vertices: number[][];
  readonly triangles: number[][];
}

const VERTEX = numbers(3);

/** As long as twice the triangle's area. */
const normalOf = ([a, b, c]: Vector[]): Vector => cross(minus(b, a), minus(c, a));

function* mistakesIn({ vertices, triangles }: Mesh): Generator<[Path, string]> {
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

export const mesh = defineShape(
  {
    type: described(
      'Starts anywhere on the surface of a triangle mesh, heading along its normal.',
      v.literal('mesh'),
    ),
    // `mistakesIn` checks each vertex: one that broke the schema would be cut out, and renumber the rest.
    vertices: described(
      'Each is `[x, y, z]`.',
      limitedList<number[]>(VERTEX, 'vertices', 3, MAX_PARTS, v.any()),
    ),
    triangles: described(
      'Each is three vertices, numbered from 0, counter-clockwise as seen from outside.',
      limitedList(numbers(3), 'triangles', 1, MAX_PARTS),
    ),
    ...SPACING_KEYS,
  },
  (keys, context) => {
    const [face, depth, across] = draw(keys, context, ['face', 'depth', 'across']);
    const mistakes = [...mistakesIn(keys.config)];
    for (const [path, message] of mistakes) keys.refuse(path, message);
    if (mistakes.length) return NOWHERE;
    const tables = tablesOf(keys.config);
    if (!tables) {
      keys.refuse(['triangles'], 'the mesh has no area, since the corners of each triangle lie on one line');
      return NOWHERE;
    }
    const { part } = locate(tables.boundaries, face);
    const corners = tripleOf(tables.corners, part).map((vertex) => tripleOf(tables.vertices, vertex));
    const [a, b, c] = corners;
    const reach = sqrt(depth);
    const offset = plus(
      times(minus(b, a), mul(reach, sub(1, across))),
      times(minus(c, a), mul(reach, across)),
    );
    return { point: plus(a, offset), direction: normalize(normalOf(corners)) };
  },
);
