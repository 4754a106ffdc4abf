// The geometries that three.js saves as a few numbers. Each has the vertices and uvs that three.js gives it,
// so v runs up the texture.
import { clamp } from '../../math/clamp.js';
import { unit } from '../../math/vector.js';
import type { Reader } from '../shared/reader.js';
import type { Geometry } from '../shared/types.js';
import { someItems } from './lists.js';

type Sheet = Required<Omit<Geometry, 'colors'>>;
type Vertex = readonly [position: number[], normal: number[], uv?: number[]];
type Numbers = (key: string, fallback: number) => number;

const TURN = 2 * Math.PI;
const MAX_SEGMENTS = 256;

/** A sheet of quads, whose front is where u runs to the right and v upwards. */
function sheet(columns: number, rows: number, vertexAt: (u: number, v: number) => Vertex): Sheet {
  const [across, up] = [columns, rows].map((count) => clamp(Math.floor(count), 1, MAX_SEGMENTS));
  const all: Sheet = { positions: [], normals: [], uvs: [], indices: [] };
  for (let row = 0; row <= up; row++)
    for (let column = 0; column <= across; column++) {
      const [position, normal, uv = [column / across, row / up]] = vertexAt(column / across, row / up);
      all.positions.push(...position);
      all.normals.push(...unit(normal));
      all.uvs.push(...uv);
      const [a, b] = [row, row + 1].map((line) => line * (across + 1) + column);
      if (row < up && column < across) all.indices.push(a, a + 1, b, a + 1, b + 1, b);
    }
  return all;
}

function joined(parts: Sheet[]): Geometry {
  let first = 0;
  const indices = parts.flatMap((part) => {
    const moved = part.indices.map((index) => index + first);
    first += part.positions.length / 3;
    return moved;
  });
  const [positions, normals, uvs] = (['positions', 'normals', 'uvs'] as const).map((key) =>
    parts.flatMap((part) => part[key]),
  );
  return { positions, normals, uvs, indices };
}

/** For each face, the ways of u and v and its normal. */
const FACES = ['-z+y+x', '+z+y-x', '+x-z+y', '+x+z-y', '+x+y+z', '-x+y-z'];

function box(number: Numbers): Geometry {
  const size = ['width', 'height', 'depth'].map((side) => number(side, 1));
  return joined(
    FACES.map((face) => {
      const [right, up, out] = [0, 2, 4].map((i) =>
        [...'xyz'].map((axis) => (face[i + 1] === axis ? Number(`${face[i]}1`) : 0)),
      );
      return sheet(1, 1, (u, v) => [
        size.map((side, i) => side * (right[i] * (u - 0.5) + up[i] * (v - 0.5) + out[i] / 2)),
        out,
      ]);
    }),
  );
}

function sphere(number: Numbers): Geometry {
  return sheet(
    Math.max(number('widthSegments', 32), 3),
    Math.max(number('heightSegments', 16), 2),
    (u, v) => {
      const round = number('phiStart', 0) + u * number('phiLength', TURN);
      const down = number('thetaStart', 0) + (1 - v) * number('thetaLength', Math.PI);
      const normal = [-Math.cos(round) * Math.sin(down), Math.cos(down), Math.sin(round) * Math.sin(down)];
      return [normal.map((x) => x * number('radius', 1)), normal];
    },
  );
}

function cylinder(number: Numbers, field: Reader, top: number, bottom: number): Geometry {
  const [height, count] = [number('height', 1), number('radialSegments', 32)];
  const spoke = (u: number): number[] =>
    [Math.sin, Math.cos].map((of) => of(number('thetaStart', 0) + u * number('thetaLength', TURN)));
  const side = sheet(count, number('heightSegments', 1), (u, v) => {
    const [[x, z], radius] = [spoke(u), bottom + (top - bottom) * v];
    return [
      [x * radius, (v - 0.5) * height, z * radius],
      [x, (bottom - top) / (height || 1), z],
    ];
  });
  const cap = (radius: number, sign: number): Sheet =>
    sheet(count, 1, (u, v) => {
      const [x, z] = spoke(u).map((part) => part * (sign > 0 ? 1 - v : v));
      return [
        [x * radius, (sign * height) / 2, z * radius],
        [0, sign, 0],
        [z / 2 + 0.5, (sign * x) / 2 + 0.5],
      ];
    });
  const isOpen = field.get('openEnded').flag();
  return joined([
    side,
    ...(!isOpen && top > 0 ? [cap(top, 1)] : []),
    ...(!isOpen && bottom > 0 ? [cap(bottom, -1)] : []),
  ]);
}

function ring(number: Numbers, count: number, inner: number, outer: number): Geometry {
  return sheet(Math.max(count, 3), 1, (u, v) => {
    const angle = number('thetaStart', 0) + u * number('thetaLength', TURN);
    const point = [Math.cos(angle), Math.sin(angle)].map((x) => x * (outer + (inner - outer) * v));
    return [[...point, 0], [0, 0, 1], point.map((x) => (x / (outer || 1) + 1) / 2)];
  });
}

function torus(number: Numbers): Geometry {
  return sheet(number('tubularSegments', 48), number('radialSegments', 12), (u, v) => {
    const [round, twist] = [
      u * number('arc', TURN),
      number('thetaStart', 0) + v * number('thetaLength', TURN),
    ];
    const spoke = [Math.cos(round), Math.sin(round), 0];
    const normal = [spoke[0] * Math.cos(twist), spoke[1] * Math.cos(twist), Math.sin(twist)];
    return [spoke.map((x, i) => x * number('radius', 1) + normal[i] * number('tube', 0.4)), normal];
  });
}

/** Turns an outline of [distance, height] about y. */
function lathe(outline: number[][], count: number, start = 0, length = TURN): Geometry {
  const last = outline.length - 1;
  return sheet(count, last, (u, v) => {
    const i = Math.round(v * last);
    const [before, [x, y], after] = [Math.max(i - 1, 0), i, Math.min(i + 1, last)].map((at) => outline[at]);
    const [sine, cosine, out] = [
      Math.sin(start + u * length),
      Math.cos(start + u * length),
      after[1] - before[1],
    ];
    return [
      [x * sine, y, x * cosine],
      [out * sine, before[0] - after[0], out * cosine],
    ];
  });
}

function capsule(number: Numbers): Geometry {
  const [radius, half] = [number('radius', 1), number('height', number('length', 1)) / 2];
  const steps = clamp(Math.floor(number('capSegments', 4)), 1, MAX_SEGMENTS / 4);
  const outline = [-1, 1].flatMap((end) =>
    Array.from({ length: steps + 1 }, (_, i) => {
      const angle = ((i / steps + Math.min(end, 0)) * Math.PI) / 2;
      return [radius * Math.cos(angle), radius * Math.sin(angle) + end * half];
    }),
  );
  return lathe(outline, number('radialSegments', 8));
}

export const PARAMETRIC = new Map<string, (number: Numbers, field: Reader) => Geometry>([
  [
    'Plane',
    (number) =>
      sheet(1, 1, (u, v) => [
        [(u - 0.5) * number('width', 1), (v - 0.5) * number('height', 1), 0],
        [0, 0, 1],
      ]),
  ],
  ['Box', box],
  ['Sphere', sphere],
  ['Cylinder', (number, field) => cylinder(number, field, number('radiusTop', 1), number('radiusBottom', 1))],
  ['Cone', (number, field) => cylinder(number, field, 0, number('radius', 1))],
  ['Circle', (number) => ring(number, number('segments', 32), 0, number('radius', 1))],
  [
    'Ring',
    (number) =>
      ring(number, number('thetaSegments', 32), number('innerRadius', 0.5), number('outerRadius', 1)),
  ],
  ['Torus', torus],
  ['Capsule', capsule],
  [
    'Lathe',
    (number, field) =>
      lathe(
        someItems(field.get('points')).map((point) => [point.get('x').number(), point.get('y').number()]),
        number('segments', 12),
        number('phiStart', 0),
        number('phiLength', TURN),
      ),
  ],
]);
