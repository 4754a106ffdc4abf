// three.js's regular solids, which it rounds off by `detail`.
import { clamp } from '../../math/clamp.js';
import { type Point, dot, cross } from '../../math/vector.js';
import type { Geometry } from '../shared/types.js';

const GOLDEN = (1 + Math.sqrt(5)) / 2;
const MAX_DETAIL = 16;

/** With each choice of signs. */
const mirrored = (point: Point): Point[] =>
  point.reduce<Point[]>(
    (all, x) => all.flatMap((start) => (x ? [x, -x] : [0]).map((next) => [...start, next])),
    [[]],
  );

/** And with x, y and z taking turns. */
const cycled = ([x, y, z]: Point): Point[] =>
  [
    [x, y, z],
    [y, z, x],
    [z, x, y],
  ].flatMap(mirrored);

const TETRAHEDRON = mirrored([1, 1, 1]).filter(([x, y, z]) => x * y * z > 0);

/** The corners of each, and the directions of its faces. */
const SOLIDS = new Map<string, [Point[], Point[]]>([
  ['Tetrahedron', [TETRAHEDRON, TETRAHEDRON.map((corner) => corner.map((x) => -x))]],
  ['Octahedron', [cycled([1, 0, 0]), mirrored([1, 1, 1])]],
  ['Icosahedron', [cycled([0, 1, GOLDEN]), [...mirrored([1, 1, 1]), ...cycled([0, GOLDEN, 1 / GOLDEN])]]],
  ['Dodecahedron', [[...mirrored([1, 1, 1]), ...cycled([0, 1 / GOLDEN, GOLDEN])], cycled([0, GOLDEN, 1])]],
]);

function trianglesOf([corners, faces]: [Point[], Point[]]): Point[][] {
  return faces.flatMap((face) => {
    const height = Math.max(...corners.map((corner) => dot(corner, face)));
    const [first, ...rest] = corners.filter((corner) => dot(corner, face) > height - 1e-6);
    const from = (corner: Point): Point => corner.map((x, i) => x - first[i]);
    rest.sort((a, b) => dot(cross(from(b), from(a)), face));
    return rest.slice(1).map((corner, i) => [first, rest[i], corner]);
  });
}

export function polyhedron(type: string, radius: number, detail: number): Geometry | undefined {
  const solid = SOLIDS.get(type);
  if (!solid) return undefined;
  const parts = clamp(Math.floor(detail), 0, MAX_DETAIL) + 1;
  const triangles = trianglesOf(solid).flatMap(([a, b, c]) => {
    const at = (i: number, j: number): Point => {
      const point = a.map((x, axis) => x + ((b[axis] - x) * i + (c[axis] - x) * j) / parts);
      return point.map((x) => x / Math.hypot(...point));
    };
    const small: Point[][] = [];
    for (let i = 0; i < parts; i++)
      for (let j = 0; i + j < parts; j++) {
        small.push([at(i, j), at(i + 1, j), at(i, j + 1)]);
        if (i + j + 1 < parts) small.push([at(i + 1, j), at(i + 1, j + 1), at(i, j + 1)]);
      }
    return small;
  });
  const uvs = triangles.flatMap((triangle) => {
    const round = triangle.map(([x, , z]) => Math.atan2(z, -x) / (2 * Math.PI) + 0.5);
    // A triangle over the seam must not run back across the whole texture.
    const isSplit = Math.max(...round) - Math.min(...round) > 0.5;
    return triangle.flatMap(([, y], i) => [
      round[i] + Number(isSplit && round[i] < 0.5),
      Math.asin(y) / Math.PI + 0.5,
    ]);
  });
  const normals = triangles.flat(2);
  return { positions: normals.map((x) => x * radius), uvs, ...(parts > 1 && { normals }) };
}
