// A distance field or a heightfield as a collider. Its solid ends at the sides of the grid.
import {
  abs,
  add,
  and,
  atMost,
  div,
  equal,
  less,
  max,
  min,
  mul,
  neg,
  not,
  or,
  select,
  sub,
} from '../../ir/builder.js';
import type { Bool, F32, Node } from '../../ir/graph.js';
import { choose, length, minus, normalize, plus, times, type Vector } from '../../ir/library/vector.js';
import { collide, skinAt, type Contact, type Hit, type Sweep } from '../colliders/collider.js';
import { Grid, interpolate, ROUNDING, type Cell, type FieldConfig } from './grid.js';
import { entryOf, firstDip, pieceAt, type Segment } from './trace.js';
import { least, sum } from '../../ir/library/reductions.js';

const UP: Vector = [0, 1, 0];

const held = (grid: Grid, at: Vector, axis: number): F32 => min(max(0, at[axis]), grid.word('last', axis));

/** Grid coordinates round more coarsely than a particle's own, so it is left this much further from a surface. */
export const marginOf = (grid: Grid, axis: number): F32 =>
  mul(mul(grid.word('last', axis), grid.word('step', axis)), 4 * ROUNDING);

function toWorld(grid: Grid, at: Vector, anchor: Vector): Vector {
  return grid.lowFrom(anchor).map((low, axis) => add(low, mul(at[axis], grid.word('step', axis))));
}

/** The surface near a point. */
interface Surface {
  /** Its margin is included. */
  readonly point: Vector;
  readonly normal: Vector;
  /** Of the given point from the surface itself. Negative inside. */
  readonly distance: F32;
  readonly margin: F32;
}

/** With `mayBeBuried`, a point well under the ground is taken straight up, and not down the slope. */
function surfaceAt(grid: Grid, cell: Cell, at: Vector, anchor: Vector, mayBeBuried = false): Surface {
  const [value, ...slopes] = interpolate(cell.samples(), grid.within(cell, at));
  const rises = grid.axes.map((axis, i) => mul(slopes[i], grid.word('perStep', axis)));
  const gradient = grid.isHeights ? [neg(rises[0]), 1, neg(rises[1])] : rises;
  const steepness = length(gradient);
  const inverse = div(1, grid.isHeights ? steepness : max(steepness, 1e-12));
  const unit = times(gradient, inverse);
  const margin = sum([
    ...grid.axes.map((axis) => mul(abs(unit[axis]), marginOf(grid, axis))),
    grid.isHeights ? mul(abs(anchor[1]), 2 * ROUNDING) : 0,
  ]);
  if (grid.isHeights) {
    const ground = toWorld(grid, [at[0], value, at[2]], anchor);
    const distance = mul(sub(at[1], value), inverse);
    const isBuried = mayBeBuried ? less(distance, mul(add(margin, skinAt(ground)), -100)) : 0;
    const point = plus(ground, times(unit, margin));
    return { point, normal: choose(isBuried, UP, unit), distance, margin };
  }
  const normal = choose(less(1e-12, steepness), unit, UP);
  // Midway between two surfaces the slope vanishes, and a step of Newton's would have no end.
  const reach = max(abs(value), least(grid.axes.map((axis) => grid.word('step', axis))));
  const distance = max(neg(reach), min(reach, mul(value, inverse)));
  const point = plus(toWorld(grid, at, anchor), times(normal, sub(margin, distance)));
  return { point, normal, distance, margin };
}

/** The most that the normals of two cells may differ, and be taken for one smooth surface. */
const SHARPEST_FACET = 0.25;

/**
 * Within a cell, the slope along an axis is the same all along it, so a ball would bounce as if it had facets. This
 * blends each with the next cell's, where they are alike.
 */
function smoothNormal(grid: Grid, cell: Cell, at: Vector, facet: Vector): Vector {
  const within = grid.within(cell, at);
  const [own, next] = [
    () => cell,
    (axis: number) =>
      grid.cellAt(cell.corner.map((x, i) => (i === axis ? add(x, select(less(within[i], 0.5), -1, 1)) : x))),
  ].map((cellFor) =>
    grid.axes.map((axis) =>
      mul(interpolate(cellFor(axis).samples(), within)[axis + 1], grid.word('perStep', axis)),
    ),
  );
  const changes = minus(next, own);
  const blended = own.map((slope, axis) => add(slope, mul(changes[axis], abs(sub(within[axis], 0.5)))));
  return choose(less(length(changes), mul(length(own), SHARPEST_FACET)), normalize(blended), facet);
}

/** No ground lies higher within `reach` cells of `start`, on x and z. It takes one lookup. */
export function ceilingNear(grid: Grid, start: Vector, reach: F32): F32 {
  const ceiling = grid.ofBlock(
    'ceilings',
    grid.axes.map((axis) => held(grid, start, axis)),
  );
  return select(grid.isWithinBlock(reach), ceiling, grid.word('greatest'));
}

/** The part of a move that is within the grid. */
interface Clipped extends Segment {
  readonly overlaps: Bool;
  /** The shares of the whole move that lie before it, and in it. */
  readonly before: F32;
  readonly portion: F32;
  /** For a move that comes from outside: out of the side that it enters by. */
  readonly side: Vector;
}

function clip(grid: Grid, { start, move }: Segment): Clipped {
  const crossings = grid.axes.map((axis) => {
    const inverse = div(1, select(less(abs(move[axis]), 1e-12), 1e-12, move[axis]));
    const [a, b] = grid.range(axis).map((end) => mul(sub(end, start[axis]), inverse));
    return [min(a, b), max(a, b)];
  });
  const enter = crossings.reduce<F32>((latest, [share]) => max(latest, share), 0);
  const leave = crossings.reduce<F32>((earliest, [, share]) => min(earliest, share), 1);
  const entered = [...plus(start, times(move, enter))];
  const side: F32[] = [0, 0, 0];
  let isFound = equal(enter, 0);
  grid.axes.forEach((axis, i) => {
    const isSide = and(not(isFound), equal(crossings[i][0], enter));
    const isBack = less(move[axis], 0);
    entered[axis] = select(isSide, select(isBack, grid.word('last', axis), 0), held(grid, entered, axis));
    side[axis] = select(isSide, select(isBack, 1, -1), 0);
    isFound = or(isFound, isSide);
  });
  // Few moves cross a side, and the CPU passes over all the above for the rest.
  const crosses = not(and(grid.contains(start), grid.contains(plus(start, move))));
  const portion = select(crosses, sub(leave, enter), 1);
  return {
    overlaps: atMost(0, portion),
    start: choose(crosses, entered, start),
    move: times(move, portion),
    before: select(crosses, enter, 0),
    portion,
    side,
  };
}

function detect(grid: Grid, from: Vector, to: Vector, anchor: Vector, hasBounced = false): Contact {
  const travel = minus(to, from);
  const whole = {
    start: grid.locate(from, anchor),
    move: travel.map((x, axis) => mul(x, grid.word('perStep', axis))),
  };
  const skin = skinAt(from);
  // A particle that has come to rest moves by less than its skin.
  const isNear = hasBounced
    ? less(mul(skin, 0.25), sum(travel.map((x) => abs(x))))
    : grid.isHeights
      ? less(
          add(whole.start[1], min(whole.move[1], 0)),
          ceilingNear(grid, whole.start, max(abs(whole.move[0]), abs(whole.move[2]))),
        )
      : 1;
  const segment = clip(grid, whole);
  const isCandidate = and(isNear, segment.overlaps);
  const first = pieceAt(grid, segment, 0);
  const comesIn = less(0, segment.before);
  const hitsSide = and(comesIn, less(first.clearance[0], 0));

  // One that lies on the surface and is pressed into it meets it there, and not at the next crease.
  const near = surfaceAt(grid, first.cell, first.at, anchor);
  const rests = hasBounced
    ? 0
    : and(
        and(not(comesIn), less(first.clearance[1], 0)),
        less(abs(near.distance), mul(add(near.margin, skin), 3)),
      );
  const isLater = and(isCandidate, not(or(hitsSide, rests)));
  const dip = firstDip(grid, segment, first, isLater);
  const piece = pieceAt(grid, segment, dip.share);
  const further = entryOf(piece);
  const met = plus(piece.at, times(segment.move, further));
  const later = surfaceAt(grid, piece.cell, met, anchor, true);
  const normal =
    grid.isHeights || hasBounced ? later.normal : smoothNormal(grid, piece.cell, met, later.normal);

  const { side, start } = segment;
  const onSide = toWorld(grid, start, anchor).map((x, axis) => add(x, mul(side[axis], marginOf(grid, axis))));
  const isOnSide = and(isCandidate, hitsSide);
  const pick = (inside: Vector, atSide: Vector, atStart: Vector): Vector =>
    choose(dip.dips, inside, hasBounced ? atSide : choose(isOnSide, atSide, atStart));
  return {
    touches: and(isCandidate, or(dip.dips, not(isLater))),
    share: add(segment.before, select(dip.dips, mul(add(dip.share, further), segment.portion), 0)),
    point: pick(later.point, onSide, near.point),
    normal: pick(normal, side, near.normal),
    isConcave: true,
  };
}

/** It `touches` if the point has sunk into the surface's margin, or further. */
function probe(grid: Grid, point: Vector, anchor: Vector): Contact {
  const at = grid.locate(point, anchor);
  const { distance, margin, ...surface } = surfaceAt(grid, grid.cellAt(at), at, anchor);
  const hasSunk = less(distance, mul(add(margin, skinAt(point)), 0.5));
  return { touches: and(grid.contains(at), hasSunk), share: 0, ...surface };
}

export function collideWithField(
  keys: Parameters<typeof collide>[0] & { config: FieldConfig },
  sweep: Sweep,
): Hit {
  const grid = new Grid((sweep.ySign as Node).graph, keys.config);
  return {
    ...collide(keys, sweep, 'world', (from, to, anchor) => detect(grid, from, to, anchor, sweep.hasBounced)),
    terrains: [
      (point) =>
        collide(keys, { ...sweep, from: point, to: point }, 'world', (at, _, anchor) =>
          probe(grid, at, anchor),
        ),
    ],
  };
}
