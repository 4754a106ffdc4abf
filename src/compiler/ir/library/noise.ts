import { MIX_FIRST, MIX_SECOND } from '../../../math/hash.js';
import { bounded } from '../bounds.js';
import { add, floor, iadd, iand, imul, ixor, mul, shr, sub, toFloat } from '../builder.js';
import type { F32, U32 } from '../graph.js';
import { toInteger } from './scalar.js';
import type { Vector } from './vector.js';
import { splitCells } from './wide.js';

// The noise is part of the effect file's version: any change here changes how saved effects move.

/** Odd and unrelated, so that no two nearby lattice points get the same sum. */
export const AXIS_STRIDES = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d];
const CHANNEL_BITS = 10;
const CHANNEL_MAX = 2 ** CHANNEL_BITS - 1;
/** A channel is masked where it lies in the hash. Scaling it once at the end saves a shift for each corner. */
export const CHANNEL_RANGES = [CHANNEL_MAX, CHANNEL_MAX << 12, CHANNEL_MAX << 2];

export function cornerKey(cell: Vector, salt: U32): U32 {
  return cell.reduce<U32>((sum, x, axis) => iadd(sum, imul(toInteger(x), AXIS_STRIDES[axis])), salt);
}

/** Replaces a point far from the origin, where f32 is coarse, by a near point and a salt that give the same noise. */
export function nearOrigin(point: Vector, salt: U32): [point: Vector, salt: U32] {
  const split = point.map(splitCells);
  return [
    split.map(({ rest }) => rest),
    split.reduce((sum, { cells }, axis) => iadd(sum, imul(cells, AXIS_STRIDES[axis])), salt),
  ];
}

/** One hash for each corner gives three channels, so a vector costs little more than a number. */
export function cornerValues(corner: U32): Vector {
  const first = imul(ixor(corner, shr(corner, 16)), MIX_FIRST);
  const bits = imul(ixor(first, shr(first, 15)), MIX_SECOND);
  return [shr(bits, 22), iand(bits, CHANNEL_MAX << 12), iand(bits, CHANNEL_MAX << 2)].map((x) => toFloat(x));
}

/** Its first and second derivatives vanish at 0 and 1, so no crease shows where cells meet. */
function fade(t: F32): F32 {
  return mul(mul(mul(t, t), t), add(mul(t, sub(mul(t, 6), 15)), 10));
}

/** Three independent fields of value noise in -1..1, over one to three dimensions, with features a unit apart. */
export function noise(anywhere: Vector, fieldSalt: U32): Vector {
  const [point, salt] = nearOrigin(anywhere, fieldSalt);
  const cell = point.map((x) => floor(x));
  const weights = point.map((x, axis) => fade(sub(x, cell[axis])));
  const blend = (corner: U32, axis: number): Vector => {
    if (axis < 0) return cornerValues(corner);
    const near = blend(corner, axis - 1);
    const far = blend(iadd(corner, AXIS_STRIDES[axis]), axis - 1);
    return near.map((x, channel) => add(x, mul(sub(far[channel], x), weights[axis])));
  };
  const origin = cornerKey(cell, salt);
  return blend(origin, point.length - 1).map((x, channel) =>
    bounded(sub(mul(x, 2 / CHANNEL_RANGES[channel]), 1), [-1, 1]),
  );
}
