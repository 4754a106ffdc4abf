// A heightfield near a point, taken as a plane.
import { abs, add, and, div, less, mul, neg, not, or, sub } from '../../ir/builder.js';
import type { Bool, F32 } from '../../ir/graph.js';
import { transform, transpose } from '../../ir/library/matrix.js';
import { dot, length, times, type Vector } from '../../ir/library/vector.js';
import { skinAt, type Hit } from '../../modules/colliders/collider.js';
import { interpolate, ROUNDING, type Cell, type Grid } from '../../modules/fields/grid.js';
import { marginOf } from '../../modules/fields/solid.js';
import { pointToWorld, type Frame } from '../frame.js';
import { manhattanLength } from '../../ir/library/reductions.js';
import { UNIT_AXES } from '../../ir/library/geometry.js';

/** An `and` whose `second` the CPU works out only where `first` holds, whichever of the two takes longer. */
export const andThen = (first: Bool, second: Bool): Bool =>
  second === 1 ? first : and(first, or(not(first), second));

/** A heightfield as a particle's frame sees it. */
export interface Ground {
  readonly grid: Grid;
  readonly frame: Frame;
  readonly anchor: Vector;
  /** Has its bounce, its friction and whether it kills. */
  readonly hit: Hit;
}

/** The ground under a point of the effect's frame. */
export interface GroundPlane {
  /** The point in the world, and in grid coordinates. */
  readonly world: Vector;
  readonly at: Vector;
  readonly cell: Cell;
  /** Of the point above it, in the world's units. */
  readonly height: F32;
  /** The height at which a particle is left. */
  readonly gap: F32;
  /** How much it rises along the world's x and z. */
  readonly slopes: Vector;
  /** In the frame, with the distance along it that adds 1 to the height. */
  readonly normal: Vector;
  readonly perHeight: F32;
}

export function planeUnder({ grid, frame, anchor }: Ground, point: Vector): GroundPlane {
  const world = pointToWorld(frame, point);
  const at = grid.locate(world, anchor);
  const cell = grid.cellAt(at);
  const [level, ...changes] = interpolate(cell.samples(), grid.within(cell, at));
  const slopes = grid.axes.map((axis, i) => mul(changes[i], grid.word('perStep', axis)));
  const margin = dot(
    slopes.map((x) => abs(x)),
    grid.axes.map((axis) => marginOf(grid, axis)),
  );
  const gap = add(skinAt(world, point), add(margin, mul(abs(anchor[1]), 2 * ROUNDING)));
  const rise = transform(transpose(frame.basis), [neg(slopes[0]), 1, neg(slopes[1])]);
  const inverse = div(1, length(rise));
  return {
    world,
    at,
    cell,
    height: sub(at[1], level),
    gap,
    slopes,
    normal: times(rise, inverse),
    perHeight: div(inverse, frame.scale),
  };
}

/** The frame keeps angles, so a surface pushes along its normal. */
export function isRigid({ basis }: Frame): Bool {
  const units = UNIT_AXES.map((axis) => transform(basis, axis));
  const faults = units.flatMap((unit, i) => [sub(dot(unit, unit), 1), dot(unit, units[(i + 1) % 3])]);
  return less(manhattanLength(faults), 1e-4);
}
