// A collider at rest turns a particle without speeding it up, and puts one that is inside it on its surface.
import { RANGES } from '../../../plan/bounds.js';
import { PARAM_BLOCKS } from '../../../plan/layout.js';
import type { Param } from '../../../plan/params.js';
import { TICK } from '../../../math/time.js';
import { add, atMost, div, equal, less, max, min, mul, select, sub } from '../../ir/builder.js';
import type { Bool, Bounds } from '../../ir/graph.js';
import type { SolidKeys } from '../../modules/colliders/body.js';
import { Keys, placesOf, within as placeWithin, type ParticleScope } from '../../modules/keys.js';
import { Grid, type FieldConfig } from '../../modules/fields/grid.js';
import { isMovedByTime, paramsMoving } from '../collision/movers.js';
import type { Context } from '../context.js';
import { paramWordsOf } from '../params.js';
import type { Lowered } from '../lowered.js';
import {
  AXES,
  grown,
  joined,
  negated,
  POINT,
  radiusOf,
  shifted,
  sizeOf,
  sum,
  within,
  type Box,
} from './intervals.js';
import type { EmitterRanges, InstanceRanges } from './ranges.js';
import {
  advance,
  AT_REST,
  freeReach,
  inFrame,
  UNKNOWN,
  type Flight,
  type MotionBounds,
  type Reach,
} from './reach.js';
import { axisOf, boxOfField, pushedStart, solidOf, type Solid } from './solids.js';
import { all } from '../../ir/library/reductions.js';

const isField = (config: SolidKeys): config is SolidKeys & FieldConfig => 'field' in config;
const isInWorld = (config: SolidKeys): boolean =>
  config.type === 'map' || config.space === 'world' || isField(config);

/** Between planes and walls that all lie across the axes, each axis has a motion of its own. */
function boxedReach(flight: Flight, planes: readonly Solid[], isSteady: boolean): Reach {
  const free = freeReach(flight);
  const ends = AXES.map((axis): Bounds[] => {
    const own = planes.filter((plane) => (plane.isGrid ? axis < 2 : axisOf(plane) === axis));
    if (own.length === 0) return [free.position[axis], free.velocity[axis]];
    const [velocity, acceleration] = [flight.velocity[axis], flight.acceleration[axis]];
    const [distance, speed] = advance(flight, sizeOf(velocity), sizeOf(acceleration));
    let side = sum(flight.position[axis], within(distance));
    for (const { box, normal, isSteady: isStill } of own.filter(({ isGrid }) => !isGrid)) {
      const facing = (bounds: Bounds): Bounds => ((normal as Box)[axis][0] === 1 ? bounds : negated(bounds));
      const [[low, high], start, pull] = [side, flight.position[axis], acceleration].map(facing);
      // Under a steady pull towards a floor, no bounce rises higher than the first speed could.
      const keepsEnergy = all(
        +(isSteady && own.length === 1) as Bool,
        isStill,
        equal(...pull),
        less(pull[1], 0),
        atMost(0, flight.drag),
      );
      const first = add(sizeOf(velocity), mul(sizeOf(pull), TICK));
      const top = add(start[1], div(mul(first, first), mul(pull[1], -2)));
      const floor = sub(min(start[0], facing((box as Box)[axis])[0]), mul(speed, TICK));
      side = facing([max(low, floor), min(high, select(keepsEnergy, top, Infinity))]);
    }
    return [side, within(speed)];
  });
  return { position: ends.map(([x]) => x), velocity: ends.map(([, v]) => v) };
}

function reachAmong(given: Flight, solids: readonly Solid[], isSteady: boolean, kills: boolean): Reach {
  const flight = { ...given, position: pushedStart(given.position, solids) };
  const isBoxed = solids.every((solid) => solid.isGrid || axisOf(solid) >= 0);
  const [distance, speed] = advance(flight, radiusOf(flight.velocity), radiusOf(flight.acceleration));
  const { position, velocity } = isBoxed
    ? boxedReach(flight, solids, isSteady)
    : { position: grown(flight.position, distance), velocity: grown(POINT, speed) };
  const [{ room, box }] = solids;
  const limits = [
    ...(kills ? [freeReach(flight).position] : []),
    ...(room && box && solids.length === 1 ? [grown(joined(given.position, box), mul(speed, TICK))] : []),
  ];
  return {
    position: limits.reduce(
      (a, b) => a.map(([low, high], i) => [max(low, b[i][0]), min(high, b[i][1])]),
      position,
    ),
    velocity,
  };
}

/** It has at most jumped within a lifetime. One that moves may hit a particle again and again, each time faster. */
function isAtRest({ params, file }: Context, collider: SolidKeys, instance: InstanceRanges): Bool {
  if (isMovedByTime(collider)) return 0;
  const rates = RANGES.params + PARAM_BLOCKS.rate * paramWordsOf(params).default.length;
  const speeds = paramsMoving(collider, params).flatMap((name) => {
    const { offset, default: words, isWorld } = params.get(name) as Param;
    // Local particles see a point of the world move when the instance does.
    const carried = isWorld && file.space === 'local' ? instance.list(RANGES.motion) : [];
    return [...instance.list(rates + offset, words.length), ...carried];
  });
  return all(...speeds.map((speed) => atMost(sizeOf(speed), 0)));
}

/** What acts on a particle besides its colliders. */
interface Forces {
  /** All but gravity. */
  readonly own: Flight;
  readonly gravity: Box;
  /** Nothing steers it, and the flight's acceleration is all there is. */
  readonly isSteady: boolean;
  /** Its drag differs from axis to axis. */
  readonly isCoupled: boolean;
}

export function boundCollisions(
  { context }: Lowered,
  scope: ParticleScope,
  ranges: EmitterRanges,
  { own, gravity, isSteady, isCoupled }: Forces,
): MotionBounds {
  const { instance } = ranges;
  const list = context.file.colliders as SolidKeys[];
  const keys = placesOf(list, placeWithin(context.place, 'colliders')).map(
    (place, i) => new Keys(list[i], place, scope),
  );
  const found = keys.map((own) =>
    isField(own.config)
      ? { box: boxOfField(new Grid(context.graph, own.config), ranges), isSteady: 1 }
      : solidOf(own, ranges),
  );
  // An instance that moves can scrape its local particles along the world without end.
  if (found.includes(undefined) || (context.file.space === 'local' && list.some(isInWorld)))
    return inFrame(UNKNOWN);

  const usesWorldAxes = !isCoupled && own.speedLimit === Infinity && list.every(isInWorld);
  const turned = (box: Box): Box => (usesWorldAxes ? box : instance.fromWorld(box));
  const solids = (found as Solid[]).map((solid, i): Solid => {
    if (!isInWorld(list[i])) return solid;
    const { box, normal, room } = solid;
    if (list[i].type === 'heightfield') {
      const [, top] = instance.offsetOf(box as Box)[1];
      const raise = (start: Box): Box => {
        const [lowest] = (usesWorldAxes ? start : instance.toWorld(start))[1];
        return shifted(start, turned([POINT[0], [0, max(sub(top, lowest), 0)], POINT[2]]));
      };
      return { isSteady: 1, raise };
    }
    // Nothing is sure to be within a container that is seen from elsewhere.
    const noRoom = room && AXES.map((): Bounds => [Infinity, -Infinity]);
    return {
      ...solid,
      isGrid: usesWorldAxes && !box,
      box: box && turned(instance.offsetOf(box)),
      normal: normal && turned(normal),
      room: noRoom,
    };
  });
  const start = usesWorldAxes
    ? { position: instance.toWorld(own.position), velocity: instance.toWorld(own.velocity) }
    : own;
  const acceleration = shifted(
    usesWorldAxes ? instance.toWorld(own.acceleration) : own.acceleration,
    turned(gravity),
  );
  const kills = list.every(({ kill }) => kill);
  const reach = reachAmong({ ...own, ...start, acceleration }, solids, isSteady, kills);

  const losesSpeed = all(
    ...keys.map((own) => atMost(ranges.of(own.number('bounce', 0.5))[1], 1)),
    ...list.map((collider) => (collider.kill ? 1 : isAtRest(context, collider, instance))),
    // Seen from a stretched frame, a bounce in the world can add speed.
    usesWorldAxes || !list.some(isInWorld) ? 1 : atMost(instance.skew, 1e-4),
  );
  // A slide that is lifted onto a field strays from its arc.
  const stray = list.some(isField) ? mul(radiusOf(reach.velocity), TICK) : 0;
  const [position, velocity] = [
    stray === 0 ? reach.position : grown(reach.position, stray),
    reach.velocity,
  ].map((box) => grown(box, select(losesSpeed, 0, Infinity)));
  if (!usesWorldAxes) return inFrame({ position, velocity });
  const whole = { position: instance.fromWorld(position), velocity: instance.fromWorld(velocity) };
  return { whole, local: AT_REST, world: { position, velocity } };
}
