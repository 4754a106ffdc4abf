// The line across a strip at one of its points, in any plane. It depends only on the points about it, so two
// segments that meet work out the very same edge and leave no crack.
import { abs, add, and, div, less, max, min, mul, neg, select, sub } from '../../ir/builder.js';
import type { Bool, F32 } from '../../ir/graph.js';
import { mix, saturate } from '../../ir/library/scalar.js';
import { choose, dot, length, normalize, plus, times, type Vector } from '../../ir/library/vector.js';
import { determinant } from './camera.js';

/** The line between a point and another of its strip. Both are zero where there is none. */
export interface Chord {
  /** A unit vector, in the order of the points. */
  readonly way: Vector;
  readonly length: F32;
}

/** The chords before a point and after it. */
export type Chords = readonly [Chord, Chord];

/** How far to the left of its point the middle of a strip lies, and half of its width there. */
export interface Extent {
  readonly middle: F32;
  readonly half: F32;
}

export interface Rib {
  /** The unit vector along the strip, and that to its left. */
  readonly tangent: Vector;
  readonly left: Vector;
  /** The rib's length for each unit of the strip's width, which it crosses at a slant near a corner. */
  readonly mitre: F32;
  /** Holds the inner edge and its `margin` short of the centre of a bend, past which the strip would lie on itself. */
  extent(half: F32, margin?: F32): Extent;
}

/** A little over that of a right angle. */
const LONGEST_MITRE = 1.5;
/** The cosine of a turn that is too sharp for any mitre. */
const HAIRPIN = -0.6;
/** Between these radii, in half widths, a bend goes over from being a corner to being an arc. */
const [WIDE, TIGHT] = [1.5, 1.1];
const SHORT_OF_CENTRE = 0.8;

/**
 * `near` lead to the next points, and `far` to those about a width away. Taking the tangent from these spreads the
 * turn of a corner over enough ribs that none crosses the next. `isFirst` tells which end of its segment the point is.
 */
export function ribOf(near: Chords, far: Chords, halfWidth: F32, isFirst: Bool): Rib {
  const [arriving, leaving] = near.map(({ way }) => way);
  const [before, after] = far.map((chord) => chord.length);
  // At an end, the first segment stands in for the missing chord.
  const from = choose(less(0, before), far[0].way, leaving);
  const to = choose(less(0, after), far[1].way, arriving);
  const span = length(plus(times(from, far[0].length), times(to, far[1].length)));
  const curvature = div(mul(determinant(from, to), 2), max(span, 1e-12));

  // A corner is best halved, and towards an end the shorter chord fades out. An arc has the tangent of its circle.
  const tightness = saturate(div(sub(mul(abs(curvature), halfWidth), 1 / WIDE), 1 / TIGHT - 1 / WIDE));
  const shareOf = (own: F32, other: F32): F32 => div(own, max(add(own, other), 1e-12));
  const enough = max(halfWidth, 1e-6);
  const weight = mix(shareOf(min(before, enough), min(after, enough)), shareOf(after, before), tightness);
  const mean = plus(times(from, weight), times(to, sub(1, weight)));
  const isHairpin = and(
    less(dot(arriving, leaving), HAIRPIN),
    less(halfWidth, min(near[0].length, near[1].length)),
  );
  const own = choose(isFirst, leaving, arriving);
  const tangent = choose(isHairpin, own, choose(less(1e-4, length(mean)), normalize(mean), own));

  const segments = max(add(dot(arriving, arriving), dot(leaving, leaving)), 1e-6);
  const cosines = add(abs(dot(tangent, arriving)), abs(dot(tangent, leaving)));
  return {
    tangent,
    left: [neg(tangent[1]), tangent[0]],
    mitre: select(isHairpin, 1, max(1, min(div(segments, max(cosines, 1e-6)), LONGEST_MITRE))),
    extent(half, margin = 0) {
      const room = max(0, sub(div(SHORT_OF_CENTRE, max(abs(curvature), 1e-12)), margin));
      const shift = select(isHairpin, 0, mul(max(0, sub(half, room)), 0.5));
      return { middle: select(less(0, curvature), neg(shift), shift), half: sub(half, shift) };
    },
  };
}
