import { add, max, mul, select, abs } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import type { Current, Drift, Turn } from '../../modules/forces/force.js';
import { AXES, grown, joined, negated, POINT, radiusOf, scaled, shifted, type Box } from './intervals.js';
import type { EmitterRanges } from './ranges.js';
import { advance, freeReach, UNKNOWN, type Flight, type Reach } from './reach.js';
import { all, sum } from '../../ir/library/reductions.js';

const isTurn = (current: Current): current is Turn => 'center' in current;

/** What drifts add to the position and to the velocity. */
function driftOf({ pace, lifetime }: Flight, drifts: readonly Drift[], ranges: EmitterRanges): Reach {
  const together = drifts
    .map(({ velocity, inWorld }) =>
      inWorld ? ranges.instance.fromWorld(ranges.box(inWorld)) : ranges.box(velocity),
    )
    .reduce(shifted, POINT);
  const velocity = scaled(joined(together, POINT), [0, pace]);
  return { position: scaled(velocity, [0, lifetime]), velocity };
}

/** A turn takes a particle round a centre, so only its own motion and the drifts take it further from there. */
export function carriedReach(flight: Flight, carriers: readonly Current[], ranges: EmitterRanges): Reach {
  const currents = carriers.filter(isTurn);
  const drift = driftOf(
    flight,
    carriers.filter((current) => !isTurn(current)),
    ranges,
  );
  const own = freeReach(flight);
  const free = {
    position: shifted(own.position, drift.position),
    velocity: shifted(own.velocity, drift.velocity),
  };
  if (!currents.length) return free;
  const { center } = currents[0];
  if (currents.some((other) => other.center.some((x, axis) => x !== center[axis]))) return UNKNOWN;
  // Along an axis that all of them turn about, it moves as if there were none.
  const kept = AXES.find((axis) =>
    currents.every((other) => Math.abs(other.direction[axis] as number) === 1),
  );
  const across = (box: Box): F32 => radiusOf(box.filter((_, axis) => axis !== kept));
  const total = (valueOf: (current: Turn) => F32): F32 =>
    mul(sum(currents.map((current) => ranges.of(valueOf(current))[1])), flight.pace);
  const middle = ranges.box(center);
  const [flown, fastestOwn] = advance(flight, across(flight.velocity), across(flight.acceleration));
  const [distance, speed] = [add(flown, across(drift.position)), add(fastestOwn, across(drift.velocity))];
  const outwards = mul(
    total(({ radialSpeed }) => max(radialSpeed, 0)),
    flight.lifetime,
  );
  const radius = add(add(across(shifted(flight.position, middle.map(negated))), distance), outwards);
  const isSteady = all(...center.map((x) => ranges.isSteady(x)));
  const fastest = add(
    add(
      speed,
      mul(
        total(({ rate }) => abs(rate)),
        radius,
      ),
    ),
    total(({ radialSpeed }) => abs(radialSpeed)),
  );
  const keep = (box: Box, along: Box): Box => box.map((side, axis) => (axis === kept ? along[axis] : side));
  return {
    position: keep(grown(middle, select(isSteady, radius, Infinity)), free.position),
    velocity: keep(grown(POINT, select(isSteady, fastest, Infinity)), free.velocity),
  };
}
