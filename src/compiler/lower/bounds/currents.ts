import { add, and, max, mul, select, abs } from '../../ir/builder.js';
import type { Bool, F32 } from '../../ir/graph.js';
import type { Current } from '../../modules/forces/force.js';
import { AXES, grown, negated, POINT, radiusOf, shifted, type Box } from './intervals.js';
import type { EmitterRanges } from './ranges.js';
import { advance, freeReach, UNKNOWN, type Flight, type Reach } from './reach.js';

/** A current turns a particle about a centre, so only its own motion takes it further from there. */
export function carriedReach(flight: Flight, currents: readonly Current[], ranges: EmitterRanges): Reach {
  const { center } = currents[0];
  if (currents.some((other) => other.center.some((x, axis) => x !== center[axis]))) return UNKNOWN;
  const free = freeReach(flight);
  // Along an axis that all of them turn about, it moves as if there were none.
  const kept = AXES.find((axis) =>
    currents.every((other) => Math.abs(other.direction[axis] as number) === 1),
  );
  const across = (box: Box): F32 => radiusOf(box.filter((_, axis) => axis !== kept));
  const total = (valueOf: (current: Current) => F32): F32 =>
    mul(
      currents.map((current) => ranges.of(valueOf(current))[1]).reduce((a, b) => add(a, b)),
      flight.pace,
    );
  const middle = ranges.box(center);
  const [distance, speed] = advance(flight, across(flight.velocity), across(flight.acceleration));
  const outwards = mul(
    total(({ radialSpeed }) => max(radialSpeed, 0)),
    flight.lifetime,
  );
  const radius = add(add(across(shifted(flight.position, middle.map(negated))), distance), outwards);
  const isSteady = center.map((x) => ranges.isSteady(x)).reduce<Bool>((a, b) => and(a, b), 1);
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
  const keep = (box: Box, own: Box): Box => box.map((side, axis) => (axis === kept ? own[axis] : side));
  return {
    position: keep(grown(middle, select(isSteady, radius, Infinity)), free.position),
    velocity: keep(grown(POINT, select(isSteady, fastest, Infinity)), free.velocity),
  };
}
