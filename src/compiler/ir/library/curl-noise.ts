import { bounded } from '../bounds.js';
import { add, and, atMost, floor, iadd, iselect, max, mul, neg, not, or, select, sub } from '../builder.js';
import type { Bool, F32, U32 } from '../graph.js';
import { AXIS_STRIDES, CHANNEL_RANGES, cornerKey, cornerValues, nearOrigin } from './noise.js';
import { clamp } from './scalar.js';
import { dot, plus, times, type Vector } from './vector.js';
import { partsOf, wide, wideAdd, wideMul } from './wide.js';
import { sum } from './reductions.js';

// Like the noise, this is part of the effect file's version.
//
// Each corner of a lattice of tetrahedra carries an eddy: the exact curl of a potential that ends short of the
// next cell. A curl has no divergence, and so neither has their sum. Four corners reach a point, where a cubic
// lattice has eight, and no axis stands out.

/** Makes an eddy about a unit across. */
const LATTICE_SCALE = 0.7;
/** Keeps the origin, where most particles are born, off the calm centre of a flat eddy. */
const LATTICE_SHIFT = [0.21, 0.13, 0.07];
/** The square of the distance from a corner to the far face of its tetrahedra. */
const REACH_SQUARED = 0.5;

/** An eddy at `offset` from its corner, but for a factor of room². `random` has three numbers in -1..1. */
type Eddy = (offset: Vector, random: Vector, room: F32) => Vector;

/**
 * Scales a point to the lattice. The large part of a wide value (see wide.ts) goes into the salt, as whole cells of
 * the skewed lattice.
 */
function onLattice(point: Vector, salt: U32): [point: Vector, salt: U32] {
  const parts = point.map((x) => partsOf(x) ?? { head: 0, tail: x });
  const heads = parts.map(({ head }) => wideMul(wide(head, head, 0), LATTICE_SCALE));
  const skew = wideMul(heads.reduce(wideAdd), 1 / 3);
  const [rests, farSalt] = nearOrigin(
    heads.map((x) => wideAdd(x, skew)),
    salt,
  );
  const shift = rests.map((x, axis) => add(sub(x, mul(sum(rests), 1 / 6)), LATTICE_SHIFT[axis]));
  return [parts.map(({ tail }, axis) => add(mul(tail, LATTICE_SCALE), shift[axis])), farSalt];
}

/** No component of either field passes this, even if four eddies were all at their strongest. */
const withBounds = (field: Vector): Vector => field.map((x) => bounded(x, [-20, 20]));

function sumOfEddies(point: Vector, fieldSalt: U32, eddy: Eddy): Vector {
  const [scaled, salt] = onLattice(point, fieldSalt);
  const cell = scaled.map((x) => floor(add(x, mul(sum(scaled), 1 / 3))));
  const first = scaled.map((x, axis) => add(sub(x, cell[axis]), mul(sum(cell), 1 / 6)));
  // The way across the cell takes the axes in the order of the offset's components.
  const [x, y, z] = first;
  const [xy, yz, xz] = [atMost(y, x), atMost(z, y), atMost(z, x)];
  const stepsBy = (join: typeof and): Bool[] => [join(xy, xz), join(not(xy), yz), join(not(xz), not(yz))];
  const corners: Bool[][] = [[0, 0, 0], stepsBy(and), stepsBy(or), [1, 1, 1]];
  const origin = cornerKey(cell, salt);
  return corners
    .map((steps, taken) => {
      const offset = first.map((part, axis) => add(part, select(steps[axis], taken / 6 - 1, taken / 6)));
      const key = steps.reduce<U32>(
        (bits, step, axis) => iadd(bits, iselect(step, AXIS_STRIDES[axis], 0)),
        origin,
      );
      const random = cornerValues(key).map((value, i) => sub(mul(value, 2 / CHANNEL_RANGES[i]), 1));
      const room = max(sub(REACH_SQUARED, dot(offset, offset)), 0);
      return times(eddy(offset, random, room), mul(room, room));
    })
    .reduce(plus);
}

/** A smooth random field with no divergence, whose length has a root mean square of 1. */
export function curlNoise(point: Vector, salt: U32): Vector {
  // The curl of room³ (random × offset) ÷ 2: a smoke ring.
  const field = sumOfEddies(point, salt, (offset, random, room) =>
    plus(times(random, sub(mul(room, 4), 3 * REACH_SQUARED)), times(offset, mul(dot(offset, random), 3))),
  );
  return withBounds(times(field, 20.55));
}

/** The same for a flow in x and y alone. */
export function flatCurlNoise(point: Vector, salt: U32): Vector {
  // The curl of a multiple of room³ along z: a whirl.
  const field = sumOfEddies(point, salt, ([x, y], [spin]) => times([neg(y), x, 0], spin));
  return withBounds(times(field, 43.6));
}

/** The most that a component of each field can be, anywhere in a cell and for any random numbers at its corners. */
export const [PEAK, FLAT_PEAK] = [2.9, 3.8];

/** The function of expressions: a flow with as many components as the point. The clamp only tells the bounds. */
export function curlAt(point: Vector): Vector {
  const [field, peak] =
    point.length === 2 ? [flatCurlNoise([...point, 0], 1), FLAT_PEAK] : [curlNoise(point, 1), PEAK];
  return point.map((_, axis) => clamp(field[axis], -peak, peak));
}
