// Where each collider may lie, and where it may put a particle that is born inside it.
import { abs, add, and, atMost, max, min, mul, neg, or, select, sub } from '../../ir/builder.js';
import type { Bool, Bounds, F32 } from '../../ir/graph.js';
import { transform } from '../../ir/library/matrix.js';
import { length, ZERO, type Vector } from '../../ir/library/vector.js';
import { bodyOf, type SolidKeys } from '../../modules/colliders/body.js';
import { Keys } from '../../modules/keys.js';
import { Grid } from '../../modules/fields/grid.js';
import { AXES, grown, joined, negated, POINT, product, shifted, sum, within, type Box } from './intervals.js';
import type { EmitterRanges } from './ranges.js';
import { all, least } from '../../ir/library/reductions.js';

/** A plane through a point of `box`, or a body within it. The walls of a map have neither. */
export interface Solid {
  readonly box?: Box;
  readonly normal?: Box;
  /** For a container: a box that is surely within it. */
  readonly room?: Box;
  readonly isSteady: Bool;
  /** It is a map, seen along the world's axes. */
  readonly isGrid?: boolean;
  /** For a heightfield: adds the places to which it lifts particles that start in a box. */
  readonly raise?: (start: Box) => Box;
}

/** All of a distance field in the world, and as far beyond as it may push. A heightfield's is as high as its top. */
export function boxOfField(grid: Grid, ranges: EmitterRanges): Box {
  const low = grid.lowFrom(ZERO);
  const sides = AXES.map((axis) => mul(grid.word('last', axis), grid.word('step', axis)));
  const box = joined(ranges.box(low), ranges.box(low.map((x, axis) => add(x, sides[axis]))));
  if (grid.isHeights) return [box[0], ranges.of(grid.word('greatest')), box[2]];
  return grown(box, ranges.of(add(max(neg(grid.word('least')), 0), grid.word('step')))[1]);
}

/** Undefined for a type of which nothing is known. */
export function solidOf(keys: Keys<SolidKeys>, ranges: EmitterRanges): Solid | undefined {
  const { type, inside } = keys.config;
  const isSteady = (...vectors: Vector[]): Bool => all(...vectors.flat().map((x) => ranges.isSteady(x)));
  if (type === 'map') return { isSteady: 1 };
  if (!['plane', 'box', 'sphere', 'capsule'].includes(type)) return undefined;
  const { center, axes, isOblique, core, radius, facing } = bodyOf(keys);
  if (facing) {
    const normal = transform(axes, facing);
    return { box: ranges.box(center), normal: ranges.box(normal), isSteady: isSteady(center, normal) };
  }
  const spread = axes.map((axis) => axis.map((x) => abs(x)));
  const size = transform(spread, core).map((x) => add(isOblique ? min(x, length(core)) : x, radius));
  const half = ranges.box(size);
  const middle = ranges.box(center);
  // A cube within a sphere that is within the body.
  const cube = mul(ranges.of(type === 'box' ? least(core) : radius)[0], 0.577);
  const inner = half.map(([low]) => (type === 'box' && !isOblique ? low : cube));
  return {
    box: shifted(
      middle,
      half.map(([, most]) => within(most)),
    ),
    room: inside
      ? middle.map(([low, high], axis) => [sub(high, inner[axis]), add(low, inner[axis])])
      : undefined,
    isSteady: isSteady(center, core, [radius], ...axes),
  };
}

/** The axis that a plane's normal lies along, or -1. */
export const axisOf = ({ normal = POINT }: Solid): number =>
  normal.findIndex(([low, high]) => low === high && Math.abs(low as number) === 1);

/** How far behind a plane a particle may start. */
function depthOf(start: Box, { box, normal }: Solid): F32 {
  const offsets = shifted(start, (box as Box).map(negated));
  return max(neg(offsets.map((side, axis) => product(side, (normal as Box)[axis])).reduce(sum)[0]), 0);
}

function startsClear(start: Box, solid: Solid): Bool {
  const { box, normal, room } = solid;
  if (!box) return 1;
  if (normal) return atMost(depthOf(start, solid), 0);
  if (room)
    return all(...start.map(([low, high], i) => and(atMost(room[i][0], low), atMost(high, room[i][1]))));
  return start
    .map(([low, high], i) => or(atMost(high, box[i][0]), atMost(box[i][1], low)))
    .reduce((a, b) => or(a, b));
}

/** Where particles start, and all the places where a solid may put one. */
export function pushedStart(start: Box, solids: readonly Solid[]): Box {
  const isClear = all(...solids.map((solid) => and(solid.isSteady, startsClear(start, solid))));
  const pushed = solids.reduce((sofar, solid) => {
    const { box, normal, isSteady } = solid;
    const axis = axisOf(solid);
    if (!box || !normal) return joined(sofar, box ?? sofar);
    if (axis < 0)
      return grown(sofar, solids.length > 1 ? Infinity : select(isSteady, depthOf(start, solid), Infinity));
    return sofar.map(([low, high], i): Bounds => {
      if (i !== axis) return [low, high];
      return normal[i][0] === 1 ? [low, max(high, box[i][1])] : [min(low, box[i][0]), high];
    });
  }, start);
  return solids.reduce<Box>(
    (sofar, { raise }) => raise?.(sofar) ?? sofar,
    pushed.map(
      (side, axis) => side.map((end, i) => select(isClear, start[axis][i], end)) as unknown as Bounds,
    ),
  );
}
