// A birth on a loaded mesh: see plan/surface.ts for the table that it reads.
import { RANGES } from '../../../plan/bounds.js';
import { JOINT_WORDS } from '../../../plan/skin.js';
import type { Surface, Texels } from '../../../plan/surface.js';
import { bounded } from '../../ir/bounds.js';
import { atMost, floor, iadd, iand, imul, iselect, less, min, mul } from '../../ir/builder.js';
import { select, shr, sqrt, sub, toBits, toFloat } from '../../ir/builder.js';
import { Stage, type F32, type Node, type U32 } from '../../ir/graph.js';
import { BoundWords } from '../../ir/library/bound-table.js';
import { cofactorsOf, determinantOf, transform } from '../../ir/library/matrix.js';
import { fract, saturate, toInteger } from '../../ir/library/scalar.js';
import { choose, cross, dot, minus, normalize, plus, times, type Vector } from '../../ir/library/vector.js';
import type { Start } from './shape.js';
import { inTriangle } from '../../ir/library/geometry.js';

/** Gives `length` words of the surface, from a place that is known only at a birth. */
type Read = (at: U32, length: number) => Vector;

interface Vertex {
  readonly point: Vector;
  readonly normal: Vector;
}

const signOf = (x: F32): F32 => select(less(x, 0), -1, 1);

/** The triangle that holds this share of the area, by bisection. */
function faceAt({ faces, boundaries }: Surface, read: Read, share: F32, first: U32): U32 {
  let face = first;
  for (let left = faces; left > 1; left = Math.ceil(left / 2)) {
    const middle = iadd(face, left >> 1);
    face = iselect(atMost(read(iadd(middle, boundaries), 1)[0], share), middle, face);
  }
  return face;
}

/** Linear blend skinning. A normal goes by each joint's inverse transpose, so a joint may stretch or mirror. */
function skinned({ joints, influences }: Surface, read: Read, at: U32, rest: Vertex): Vertex {
  const moved = Array.from({ length: influences }, (_, i): Vertex => {
    const [joint, weight] = read(iadd(at, joints + 2 * i), 2);
    const words = read(imul(toInteger(joint), JOINT_WORDS), JOINT_WORDS);
    const axes = [0, 3, 6].map((column) => words.slice(column, column + 3));
    const normal = normalize(transform(cofactorsOf(axes), rest.normal));
    return {
      point: times(plus(transform(axes, rest.point), words.slice(9)), weight),
      normal: times(normal, mul(weight, signOf(determinantOf(axes)))),
    };
  });
  return {
    point: moved.map(({ point }) => point).reduce(plus),
    normal: normalize(moved.map(({ normal }) => normal).reduce(plus)),
  };
}

function texelAt(texels: Texels, read: Read, uv: Vector): Vector {
  const { at, width, height, hasAlpha, isTiled } = texels;
  const [x, y] = [width, height].map((side, axis) =>
    toInteger(min(floor(mul(saturate(isTiled ? fract(uv[axis]) : uv[axis]), side)), side - 1)),
  );
  const words = hasAlpha ? 2 : 1;
  const [rgb, alpha = 1] = read(iadd(imul(iadd(imul(y, width), x), words), at), words);
  // Past 2²², which is as far as `toInteger` goes, so red is taken off first.
  const red = floor(mul(rgb, 2 ** -16));
  const rest = toInteger(sub(rgb, mul(red, 2 ** 16)));
  return [...times([red, toFloat(shr(rest, 8)), toFloat(iand(rest, 255))], 1 / 255), alpha];
}

/**
 * `name` is the table's. `draws` are three numbers from 0 to 1, and `seed` is any value that differs from birth to
 * birth. If it `isByCount`, all triangles are as likely.
 */
export function startOnSurface(
  surface: Surface,
  name: string,
  draws: F32[],
  seed: Node<'f32'>,
  isByCount: boolean,
): Start {
  const table = new BoundWords(seed.graph, name);
  const read: Read = (at, length) => Array.from({ length }, (_, i) => table.at(at, i));
  const { uv, color, texels, tint, skin } = surface;
  const [share, depth, across] = draws;
  // A zero that does not fold, so that what is read of a lone triangle still belongs to the birth, and is stored.
  const first = iand(toBits(seed), 0);
  const face = isByCount
    ? iadd(first, toInteger(min(floor(mul(share, surface.faces)), surface.faces - 1)))
    : faceAt(surface, read, share, first);
  const places = read(iadd(imul(face, 3), surface.corners), 3).map((vertex) =>
    iadd(imul(toInteger(vertex), surface.stride), surface.vertices),
  );
  const reach = sqrt(depth);
  const blend = (values: Vector[]): Vector => inTriangle(values, reach, across);
  const blended = (word: number, length: number): Vector =>
    blend(places.map((at) => read(iadd(at, word), length)));

  // The player keeps a pose's box in this range.
  const posedBox = [0, 1, 2].map((axis) =>
    seed.graph.input('f32', 'corner', RANGES.emitOrigin + axis, Stage.birth),
  );
  const corners = places.map((at) => {
    const rest = { point: read(at, 3), normal: read(iadd(at, 3), 3) };
    return skin ? skinned(surface, read, at, rest) : rest;
  });
  const [a, b, c] = corners.map(({ point }) => point);
  const smooth = blend(corners.map(({ normal }) => normal));
  const flat = cross(minus(b, a), minus(c, a));
  const normal = skin?.isFlat
    ? times(flat, signOf(dot(flat, smooth)))
    : choose(less(1e-12, dot(smooth, smooth)), smooth, flat);
  const factors = [color && blended(color, 4), texels && uv && texelAt(texels, read, blended(uv, 2))];
  return {
    point: blend([a, b, c]).map((x, axis) =>
      bounded(x, skin ? { of: [posedBox[axis]], apply: (range) => range } : surface.box[axis]),
    ),
    direction: normalize(normal),
    color: tint.map((own, i) =>
      factors.reduce<F32>((sum, factor) => (factor ? mul(sum, factor[i]) : sum), own),
    ),
  };
}
