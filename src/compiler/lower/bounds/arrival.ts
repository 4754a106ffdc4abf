import { RANGES } from '../../../plan/bounds.js';
import { boundedIf } from '../../ir/bounds.js';
import { max, neg, sub } from '../../ir/builder.js';
import type { Bounds } from '../../ir/graph.js';
import { allFinite } from '../../ir/library/vector.js';
import type { Lowered } from '../lowered.js';
import type { Arrival } from '../motion/motion-model.js';
import { joined, negated, POINT, scaled, shifted, type Box } from './intervals.js';
import type { EmitterRanges } from './ranges.js';
import type { MotionBounds, Reach } from './reach.js';

/** Where particles can be on their way from their `free` motion to the target. */
export function boundArrival(
  { motionModel }: Lowered,
  ranges: EmitterRanges,
  free: MotionBounds,
): MotionBounds {
  const { general } = motionModel.arrival as Arrival;
  const { particle } = general;
  ranges.assumeAge(particle.age, general.lifetime);
  ranges.assume(
    [...particle.position, ...particle.velocity],
    [...free.whole.position, ...free.whole.velocity],
  );
  const [progress, pace] = ranges.box([general.progress, general.pace]);
  const aim: Reach = { position: ranges.box(general.target), velocity: ranges.box(general.drift) };

  // A mix is linear in the progress, so its extremes lie at the ends. One that is no number leaves the particle free.
  const mixed = (from: Box, to: Box): Box =>
    progress
      .map((share) => shifted(scaled(from, [sub(1, share), sub(1, share)]), scaled(to, [share, share])))
      .reduce(joined, from)
      .map((side) => boundedIf(allFinite(progress), side));
  const pulled = ({ position, velocity }: Reach, to: Reach): Reach => {
    const closing = scaled(shifted(to.position, position.map(negated)), pace);
    return {
      position: mixed(position, to.position),
      velocity: shifted(mixed(velocity, to.velocity), joined(closing, POINT)),
    };
  };
  const world = pulled(free.world, { position: POINT, velocity: POINT });
  const whole = pulled(free.whole, aim);
  if (!motionModel.wrap) return { whole, local: pulled(free.local, aim), world };

  // The box lies about the instance's present place, and the target is measured from the place of the birth.
  const { instance } = ranges;
  const apart = instance.offsetOf(instance.list(RANGES.origin));
  const excess: Bounds = [0, max(max(neg(progress[0]), sub(progress[1], 1)), 0)];
  return {
    whole,
    local: pulled(free.local, aim),
    world: {
      position: shifted(world.position, scaled(apart, excess)),
      velocity: shifted(world.velocity, scaled(apart, pace)),
    },
  };
}
