// The built-in meshes. On a round one u goes once round, and v runs from its top, or from its outer edge, to the other end.
import { mixBits } from '../math/hash.js';
import { cross, dot, minus, type Point, AXES } from '../math/vector.js';
import type { Part } from './part.js';

const { sin, cos, PI } = Math;
const TURN = 2 * PI;
const ROUND = 32;

type Corner = [position: Point, normal: Point, uv?: Point];

/** A surface over u and v, from (0, 0) at its top left as seen from outside. */
function sheet(columns: number, rows: number, at: (u: number, v: number) => Corner): Part {
  const [positions, normals, uvs, indices]: number[][] = [[], [], [], []];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const [u, v] = [column / columns, row / rows];
      const [position, normal, uv = [u, v]] = at(u, v);
      positions.push(...position);
      normals.push(...normal);
      uvs.push(...uv);
      const here = row * (columns + 1) + column;
      const below = here + columns + 1;
      if (row < rows && column < columns) indices.push(here, below, here + 1, below, below + 1, here + 1);
    }
  }
  return { positions, normals, uvs, indices };
}

function face(normal: Point, right: Point, up: Point, distance = 0.5): Part {
  return sheet(1, 1, (u, v) => [
    normal.map((out, i) => out * distance + right[i] * (u - 0.5) + up[i] * (0.5 - v)),
    normal,
  ]);
}

/** A side about the y axis, from the radius `top` down to one of 0.5. */
function side(top: number): Part {
  return sheet(ROUND, 1, (u, v) => {
    const [x, z, radius] = [sin(u * TURN), cos(u * TURN), top + (0.5 - top) * v];
    return [
      [x * radius, 0.5 - v, z * radius],
      [x, 0.5 - top, z],
    ];
  });
}

function cap(sign: number): Part {
  return sheet(ROUND, 1, (u, v) => {
    const radius = (sign > 0 ? v : 1 - v) / 2;
    const [x, z] = [sin(u * TURN) * radius, cos(u * TURN) * radius];
    return [
      [x, sign / 2, z],
      [0, sign, 0],
      [0.5 + z, 0.5 - sign * x],
    ];
  });
}

function sphere(): Part {
  return sheet(ROUND, ROUND / 2, (u, v) => {
    const normal = [-cos(u * TURN) * sin(v * PI), cos(v * PI), sin(u * TURN) * sin(v * PI)];
    return [normal.map((x) => x / 2), normal];
  });
}

function torus(): Part {
  return sheet(ROUND, 12, (u, v) => {
    const [x, y] = [cos(u * TURN), sin(u * TURN)];
    const normal = [x * cos(v * TURN), y * cos(v * TURN), -sin(v * TURN)];
    return [[x, y, 0].map((center, i) => 0.375 * center + 0.125 * normal[i]), normal];
  });
}

function ring(): Part {
  return sheet(2 * ROUND, 4, (u, v) => [[sin(u * TURN), cos(u * TURN), 0].map((x) => x * (0.5 - v / 4)), Z]);
}

/** An icosahedron with its corners pushed about, and flat faces. */
function rock(): Part {
  const golden = (1 + Math.sqrt(5)) / 2;
  const regular = Array.from({ length: 12 }, (_, i) =>
    [0, 1, 2].map((axis) => [0, i & 1 ? 1 : -1, i & 2 ? golden : -golden][(axis + (i >> 2)) % 3]),
  );
  const rough = regular.map((point, i) =>
    point.map((x, axis) => x + ((mixBits(3 * i + axis + 7) & 255) / 255 - 0.5) * 0.8),
  );
  const ranges = [0, 1, 2].map((axis) =>
    [Math.min, Math.max].map((end) => end(...rough.map((point) => point[axis]))),
  );
  const corners = rough.map((point) =>
    point.map((x, axis) => (x - ranges[axis][0]) / (ranges[axis][1] - ranges[axis][0]) - 0.5),
  );
  const isEdge = (a: number, b: number): boolean => Math.hypot(...minus(regular[a], regular[b])) < 2.1;
  const [positions, uvs]: number[][] = [[], []];
  for (let a = 0; a < 12; a++) {
    for (let b = a + 1; b < 12; b++) {
      for (let c = a + 1; c < 12; c++) {
        const isOutward = dot(regular[a], cross(regular[b], regular[c])) > 0;
        if (!(b !== c && isOutward && isEdge(a, b) && isEdge(b, c) && isEdge(c, a))) continue;
        // Each face takes the texture as seen along the axis that is nearest to it.
        const middle = [0, 1, 2].map((axis) =>
          Math.abs(regular[a][axis] + regular[b][axis] + regular[c][axis]),
        );
        const along = middle.indexOf(Math.max(...middle));
        for (const point of [corners[a], corners[b], corners[c]]) {
          positions.push(...point);
          uvs.push(0.5 + point[along ? 0 : 2], 0.5 - point[along === 1 ? 2 : 1]);
        }
      }
    }
  }
  return { positions, uvs };
}

const [X, Y, Z] = AXES;
const against = (axis: Point): Point => minus([0, 0, 0], axis);

export const BUILTIN_MESHES: Readonly<Record<string, () => Part[]>> = {
  cube: () => [
    ...[X, against(X), Z, against(Z)].map((normal) => face(normal, cross(Y, normal), Y)),
    face(Y, X, against(Z)),
    face(against(Y), X, Z),
  ],
  sphere: () => [sphere()],
  cylinder: () => [side(0.5), cap(1), cap(-1)],
  cone: () => [side(0), cap(-1)],
  torus: () => [torus()],
  ring: () => [ring()],
  plane: () => [face(Z, X, Y, 0)],
  rock: () => [rock()],
};
