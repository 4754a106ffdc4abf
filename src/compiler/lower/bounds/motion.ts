import { TICK } from '../../../math/time.js';
import { add, equal, max, mul, neg } from '../../ir/builder.js';
import { Stage } from '../../ir/graph.js';
import { plus, ZERO } from '../../ir/library/vector.js';
import { lazy } from '../../lazy.js';
import { Words } from '../inputs.js';
import { livingScope } from '../living.js';
import type { Lowered } from '../lowered.js';
import { forcesOf, isSteered, leavesOwnArc, totalOf } from '../motion/forces.js';
import { isOpen, POINT, shifted, sizeOf, within, type Box } from './intervals.js';
import type { EmitterRanges } from './ranges.js';
import {
  freeReach,
  inFrame,
  splitLinear,
  springReach,
  UNKNOWN,
  type Flight,
  type MotionBounds,
  type Reach,
} from './reach.js';

const steered = lazy(() => import('../steered.js'));
const colliders = lazy(() => import('./colliders.js'));

/** The arc that is fitted to a steered or a stiff path may stray from it within a tick. */
function withStray({ position, velocity }: Reach): Reach {
  return {
    position: shifted(
      position,
      velocity.map((side) => within(mul(sizeOf(side), TICK))),
    ),
    velocity,
  };
}

export function boundMotion(emitter: Lowered, ranges: EmitterRanges): MotionBounds {
  const { context, present, motionModel } = emitter;
  const { birth } = motionModel;
  const { instance } = ranges;
  // A particle that may be anywhere, at any speed.
  const words = new Words(context.graph, 'argument', Stage.particle);
  const living = {
    position: words.vector(16),
    velocity: words.vector(19),
    age: words.float(22),
    time: words.float(23),
  };
  ranges.assumeAge(living.age, birth.lifetime);
  ranges.assume([living.time], [[0, Infinity]]);
  const terms = forcesOf(context, present, birth)(living);
  const net = totalOf(terms);

  const pushes = terms.reduce(
    (all, { acceleration = ZERO, strongest }) => (strongest ? all : plus(all, acceleration)),
    ZERO,
  );
  const fields = terms.reduce<Box>(
    (all, { strongest }) =>
      strongest
        ? shifted(
            all,
            strongest().map((x) => within(sizeOf(ranges.of(x)))),
          )
        : all,
    POINT,
  );
  // A push that grows with the velocity is a drag, and one that grows with the position is a spring.
  const axes = pushes.map((push, axis) => {
    if (!isOpen(ranges.of(push))) return { rest: push, gain: 0, slope: 0 };
    const [gain, others] = splitLinear(push, living.velocity[axis]);
    const [slope, rest] = splitLinear(others, living.position[axis]);
    return { rest, gain, slope };
  });
  const gain = axes.map(({ gain }) => ranges.of(gain)[1]).reduce((a, b) => max(a, b));
  const own: Flight = {
    position: ranges.box(birth.position),
    velocity: ranges.box(birth.velocity),
    acceleration: shifted(ranges.box(axes.map(({ rest }) => rest)), fields),
    drag: add(ranges.of(net.drag)[0], neg(gain)),
    lifetime: ranges.of(birth.lifetime)[1],
    longest: emitter.lifetime.longest,
    pace: ranges.of(net.pace)[1],
    speedLimit: net.speedLimit === undefined ? Infinity : ranges.of(net.speedLimit)[1],
  };
  const gravity = ranges.box(net.worldAcceleration);
  const flight = { ...own, acceleration: shifted(own.acceleration, instance.fromWorld(gravity)) };
  const hasColliders = !!context.file.colliders?.length;
  const isCoupled = net.brakes.length > 0 || axes.some(({ gain }) => gain !== 0);

  if (axes.some(({ slope }) => slope !== 0)) {
    if (hasColliders || leavesOwnArc(net)) return inFrame(UNKNOWN);
    const free = freeReach(flight);
    const ends = axes.map(({ slope }, axis) =>
      slope === 0 ? [free.position[axis], free.velocity[axis]] : springReach(flight, axis, ranges.of(slope)),
    );
    return inFrame({ position: ends.map(([x]) => x), velocity: ends.map(([, v]) => v) });
  }
  if (net.currents.length)
    return inFrame(hasColliders ? UNKNOWN : withStray(steered().carriedReach(flight, net.currents, ranges)));
  if (hasColliders) {
    const scope = livingScope(context, present, birth, living);
    const isSteady =
      !isCoupled && terms.every(({ strongest, speedLimit, pace }) => !(strongest ?? speedLimit ?? pace));
    return colliders().boundCollisions(emitter, scope, ranges, { own, gravity, isSteady, isCoupled });
  }
  if (isCoupled || isSteered(net) || terms.some(({ spring }) => spring))
    return inFrame(withStray(freeReach(flight)));
  return inFrame(freeReach(flight, equal(...ranges.of(net.drag))));
}
