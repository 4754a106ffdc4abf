import { abs, div, less, max, mul, select, sub } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import { saturate } from '../../ir/library/scalar.js';
import { choose, ZERO, type Vector } from '../../ir/library/vector.js';
import type { Start } from './shape.js';
import { sum } from '../../ir/library/reductions.js';

/** One side of a shape that is symmetric about the origin. */
interface Side {
  /** Its length or area. */
  readonly extent: F32;
  /** The start point at -0.5..0.5 across the side. */
  at(across: F32): Start;
}

/** Picks a side, or its opposite, by `at` in 0..1, with a chance in proportion to its extent. */
export function onSides(sides: readonly Side[], at: F32): Start {
  const isFirstHalf = less(at, 0.5);
  const extents = sides.map(({ extent }) => abs(extent));
  let rest = mul(sub(mul(at, 2), select(isFirstHalf, 0, 1)), sum(extents));
  const options = sides.map((side, i) => {
    const isHere = less(rest, extents[i]);
    const start = side.at(sub(saturate(div(rest, max(extents[i], 1e-30))), 0.5));
    rest = sub(rest, extents[i]);
    return { isHere, ...start };
  });
  const sign = select(isFirstHalf, 1, -1);
  const [point, direction] = (['point', 'direction'] as const).map((key) =>
    options
      .reduceRight((later, side) => choose(side.isHere, side[key], later), options[sides.length - 1][key])
      .map((x) => mul(x, sign)),
  );
  return { point, direction };
}

/** A point on the twelve edges of a box: six, and their opposites. */
export function onEdges(size: Vector, at: F32): Vector {
  const edges = size.flatMap((extent, axis) =>
    [0.5, -0.5].map((side) => ({
      extent,
      at: (along: F32) => ({
        point: size.map((x, i) => mul(x, [along, 0.5, side][(i - axis + 3) % 3])),
        direction: ZERO,
      }),
    })),
  );
  return onSides(edges, at).point;
}

/** A point on the six faces of a box: three, and their opposites. */
export function onFaces(size: Vector, at: F32, along: F32): Start {
  const faces = size.map((_, axis) => ({
    extent: mul(size[(axis + 1) % 3], size[(axis + 2) % 3]),
    at: (across: F32) => ({
      point: size.map((x, i) => mul(abs(x), [0.5, across, sub(along, 0.5)][(i - axis + 3) % 3])),
      direction: size.map((_, i) => +(i === axis)),
    }),
  }));
  return onSides(faces, at);
}
