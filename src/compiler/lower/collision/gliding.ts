// A tick of flight or of sliding over a heightfield, from one look at the ground: under the end of the free arc.
import {
  abs,
  add,
  and,
  atMost,
  div,
  less,
  max,
  min,
  mul,
  neg,
  not,
  or,
  select,
  sqrt,
  sub,
} from '../../ir/builder.js';
import type { Bool, F32 } from '../../ir/graph.js';
import { follow, weightsOf, type Motion } from '../../ir/library/arc.js';
import { dot, minus, plus, times, ZERO, type Vector } from '../../ir/library/vector.js';
import { TICK } from '../../../math/time.js';
import type { Grid } from '../../modules/fields/grid.js';
import { vectorToWorld } from '../frame.js';
import type { Flight } from './collisions.js';
import { andThen, isRigid, planeUnder, type Ground, type GroundPlane } from './ground-plane.js';
import { SHARPEST_BEND } from './terrain.js';
import { all, least, manhattanLength } from '../../ir/library/reductions.js';
import { perpendicular } from '../../ir/library/geometry.js';

/** How far a slide may start under the plane that it ends on, as a share of its move or of a cell, if that is less. */
const DEEPEST_CREST = 0.1;

export interface Glide {
  /** The free arc meets no ground. */
  readonly isClear: Bool;
  /** It slides, or lands too softly to bounce, and comes to `end`. Where neither holds, one look cannot tell. */
  readonly slides: Bool;
  readonly end: Motion;
}

const inCells = (grid: Grid, move: Vector): Vector =>
  grid.axes.map((axis) => mul(move[axis], grid.word('perStep', axis)));

/** How far from the middle of its cell a place lies on each axis. */
const offCentre = (within: Vector): Vector => within.map((x) => abs(sub(x, 0.5)));

/**
 * A bound below the height of a move of so many `cells`, which starts `before` over the plane, and above the ground.
 * One border cannot hide a ridge, since the move is above the ground on both sides of it and at it. Two can.
 */
function lowestHeight(grid: Grid, { at, cell, height }: GroundPlane, cells: Vector, before: F32): F32 {
  const [a, b, c, d] = cell.samples();
  const area = mul(cells[0], cells[1]);
  const overCell = sub(before, mul(sub(sub(d, c), sub(b, a)), area));
  const reach = manhattanLength(cells);
  const [x, z] = offCentre(minus(grid.within(cell, at), cells));
  const crossesOnce = and(less(min(x, z), 0.5), less(reach, 1));
  const bulge = select(crossesOnce, mul(abs(area), 1 / 3), mul(reach, add(mul(reach, 0.5), 1)));
  return sub(min(overCell, max(height, 0)), mul(grid.ofBlock('bends', cell.corner), bulge));
}

/** Puts the end of the free arc back on the plane. `before` is the start's height over that. */
function slideOn(
  { grid, frame, hit }: Ground,
  { at, cell, height, gap, normal, perHeight }: GroundPlane,
  { arc, duration }: Flight,
  before: F32,
  wasSliding: Bool,
): { end: Motion; isSound: Bool } {
  const { position: travel, velocity } = follow({ ...arc, position: ZERO }, duration, TICK);
  const press = neg(dot(arc.acceleration, normal));
  const rising = dot(arc.velocity, normal);
  const along = perpendicular(velocity, normal);
  const squaredSpeed = max(dot(along, along), 1e-18);
  // The squared speed at which it meets the plane. A landing loses that, and a slide round a bend keeps it.
  const arrival = add(mul(rising, rising), mul(mul(press, 2), mul(sub(before, gap), perHeight)));
  const turns = and(wasSliding, less(abs(arrival), mul(squaredSpeed, 1 - SHARPEST_BEND ** 2)));
  const softest = mul(press, div(TICK, max(hit.bounce, 1 / 1.5)));
  const gain = sqrt(add(select(turns, div(arrival, squaredSpeed), 0), 1));

  // Coulomb friction, which stops a slide but never reverses it.
  const weights = weightsOf(arc.drag, duration, TICK);
  const braked =
    hit.friction === 0 ? 0 : min(1, div(mul(press, mul(hit.friction, weights.travel)), sqrt(squaredSpeed)));
  const shift = minus(
    times(normal, mul(sub(gap, height), perHeight)),
    times(along, mul(braked, div(weights.fall, max(weights.travel, 1e-9)))),
  );
  const [x, z] = offCentre(plus(grid.within(cell, at), inCells(grid, vectorToWorld(frame, shift))));
  return {
    end: {
      position: plus(arc.position, plus(travel, shift)),
      velocity: times(along, mul(gain, sub(1, braked))),
    },
    isSound: all(
      atMost(0, press),
      or(turns, less(abs(arrival), mul(softest, softest))),
      atMost(max(x, z), 0.5),
    ),
  };
}

/** It slides only where it `isWanted`. */
export function glide(ground: Ground, flight: Flight, isWanted: Bool, wasSliding: Bool): Glide {
  const { grid, frame, hit } = ground;
  const { arc, duration } = flight;
  const move = vectorToWorld(frame, follow({ ...arc, position: ZERO }, duration, TICK).position);
  const plane = planeUnder(ground, follow(arc, duration, TICK).position);
  const { at, height, gap, slopes } = plane;
  const cells = inCells(grid, move);
  const before = add(sub(height, move[1]), dot(slopes, [move[0], move[2]]));

  // How far within the nearest side of the grid it ends.
  const room = least(grid.axes.map((axis) => min(at[axis], sub(grid.word('last', axis), at[axis]))));
  const reach = manhattanLength(cells);
  const isOutside = less(add(room, reach), -1);
  // A slide that leaves a crest starts under the plane beyond it, and yet cuts through nothing.
  const crest = mul(
    min(manhattanLength(move), min(grid.word('step', 0), grid.word('step', 2))),
    DEEPEST_CREST,
  );
  const spareHeight = add(lowestHeight(grid, plane, cells, before), add(gap, select(wasSliding, crest, 0)));
  // One comparison, or the CPU would find a part of it worth a list of its own. A block's bend holds for its side.
  const isOpen = less(0, min(spareHeight, sub(min(room, grid.word('blockSide')), reach)));
  const sinks = less(height, gap);
  const isClear = or(isOutside, and(isOpen, not(sinks)));
  const { end, isSound } = slideOn(ground, plane, flight, before, wasSliding);
  const lands = andThen(isWanted, all(isOpen, sinks, isRigid(frame)));
  return { isClear, slides: hit.kills ? 0 : andThen(lands, isSound), end };
}
