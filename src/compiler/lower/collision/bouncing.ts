// A tick that moves less than a cell over ground that hardly bends, from a look at the ground under each of its ends.
import {
  abs,
  add,
  and,
  div,
  floor,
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
import type { Bool } from '../../ir/graph.js';
import { chooseMotion, follow } from '../../ir/library/arc.js';
import { saturate } from '../../ir/library/scalar.js';
import { dot, minus, plus, times } from '../../ir/library/vector.js';
import { TICK } from '../../../math/time.js';
import type { Hit } from '../../modules/colliders/collider.js';
import { ceilingNear } from '../../modules/fields/solid.js';
import { vectorToWorld } from '../frame.js';
import { NEVER } from '../motion/motion-model.js';
import { chooseIncident, type Flight, type Incident, type Outcome } from './collisions.js';
import { isRigid, planeUnder, type Ground } from './ground-plane.js';
import { liftOnto, SHARPEST_BEND } from './terrain.js';
import { respond, timeOfHit } from './response.js';
import { all, greatest, manhattanLength } from '../../ir/library/reductions.js';

/** In cells, on each axis. Within this, no ridge lies between places in neighbouring cells whose slopes agree. */
const LONGEST_MOVE = 0.75;
/** How far the ground may stray from the plane, as a share of the move. */
const FLATNESS = 0.05;

export interface Bounce {
  /** The free arc meets no ground. */
  readonly isClear: Bool;
  /** The `outcome` holds. */
  readonly isSimple: Bool;
  readonly outcome: Outcome;
}

export function bounce(ground: Ground, { arc, duration, lifeLeft }: Flight): Bounce {
  const { grid, frame } = ground;
  const free = follow(arc, duration, TICK);
  const travel = minus(free.position, arc.position);
  const start = planeUnder(ground, arc.position);
  const move = vectorToWorld(frame, travel);
  const cells = grid.axes.map((axis) => abs(mul(move[axis], grid.word('perStep', axis))));
  // How far beyond the nearest side of the grid it starts.
  const beyond = grid.axes.map((axis) =>
    max(neg(start.at[axis]), sub(start.at[axis], grid.word('last', axis))),
  );
  const isOutside = less(1, max(sub(beyond[0], cells[0]), sub(beyond[1], cells[1])));
  const isInside = less(max(add(beyond[0], cells[0]), add(beyond[1], cells[1])), 0);
  const highestRise = dot(
    cells,
    grid.axes.map((axis) => grid.word('steepest', axis)),
  );
  const { gap } = start;
  const band = mul(gap, 3);
  const ceiling = ceilingNear(grid, start.at, max(cells[0], cells[1]));
  const isAbove = and(isInside, less(add(highestRise, band), add(start.height, min(move[1], 0))));
  const isClear = or(less(ceiling, add(start.at[1], min(move[1], 0))), or(isOutside, isAbove));

  const { normal, height, perHeight } = start;
  const [before, sinking] = [mul(height, perHeight), neg(dot(travel, normal))];
  const isOnGround = less(height, band);
  const hit: Hit = {
    ...ground.hit,
    share: select(isOnGround, 0, saturate(div(before, sinking))),
    point: plus(arc.position, times(normal, mul(sub(gap, height), perHeight))),
    normal,
    push: normal,
  };
  const time = timeOfHit(arc, free.position, duration, hit);
  const { leaving, isImpact } = respond(arc, free.position, duration, time, hit);
  const happens = and(less(select(isOnGround, 0, before), sinking), less(time, lifeLeft));
  const after = hit.kills ? { ...leaving, velocity: follow(arc, time, TICK).velocity } : leaving;
  const reached = chooseMotion(happens, hit.kills ? after : follow(after, sub(duration, time), TICK), free);

  const there = planeUnder(ground, reached.position);
  const hasSunk = less(there.height, mul(gap, 0.5));
  const lift = times(there.normal, mul(sub(gap, there.height), there.perHeight));
  const { motion, isSound } = liftOnto(
    { normal: there.normal, push: there.normal },
    lift,
    arc.position,
    reached,
    arc.acceleration,
  );
  // Where the ground rises to meet a particle in flight, only a landing too soft to bounce is a lift.
  const isSoft = less(
    neg(dot(free.velocity, there.normal)),
    mul(neg(dot(arc.acceleration, there.normal)), 1.5 * TICK),
  );
  const isLifted = hit.kills ? 0 : all(hasSunk, isSound, or(happens, isSoft));
  const isShort = less(
    greatest([...cells, ...grid.axes.map((axis) => abs(sub(there.at[axis], start.at[axis])))]),
    LONGEST_MOVE,
  );
  // Past two borders it has crossed a cell that neither end lies in, and which may hold the corner of a wall.
  const borders = manhattanLength(grid.axes.map((axis) => sub(floor(there.at[axis]), floor(start.at[axis]))));
  const corner = mul(
    mul(cells[0], cells[1]),
    mul(min(grid.word('steepest', 0), grid.word('steepest', 2)), 0.5),
  );
  // Beyond a crest the plane stands in the air, where nothing is to be hit.
  const collides = and(happens, or(isImpact, hit.kills));
  const overPlane = add(
    height,
    dot(minus(there.world, start.world), [neg(start.slopes[0]), 1, neg(start.slopes[1])]),
  );
  const isSimple = all(
    isInside,
    isShort,
    or(less(borders, 2), less(corner, mul(manhattanLength(move), FLATNESS))),
    or(not(collides), less(sub(there.height, overPlane), mul(manhattanLength(move), FLATNESS))),
    grid.contains(there.at),
    isRigid(frame),
    less(neg(band), height),
    less(SHARPEST_BEND, dot(normal, there.normal)),
    or(less(0, there.height), isLifted),
  );

  const none: Incident = { ...arc, time: NEVER };
  const outcome = {
    touch: chooseIncident(happens, { ...after, time }, none),
    impact: chooseIncident(collides, { ...leaving, time }, none),
    killTime: select(and(happens, hit.kills), time, NEVER),
    end: chooseMotion(isLifted, motion, reached),
  };
  return { isClear, isSimple, outcome };
}
