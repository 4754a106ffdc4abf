import { INSTANT } from '../../../math/time.js';
import { add, and, equal, less, max, min, select, sub } from '../../ir/builder.js';
import { derivativesAlong } from '../../ir/derivative.js';
import { Stage, type F32, type Node } from '../../ir/graph.js';
import type { Motion } from '../../ir/library/arc.js';
import { allFinite, choose, dot, minus, plus, times, ZERO, type Vector } from '../../ir/library/vector.js';
import { rewrite } from '../../ir/program.js';
import { finiteOrZero } from '../../modules/drawing/finite.js';
import { Keys, within } from '../../modules/keys.js';
import { lastLivingAge, secondsBetween, timeAt } from '../clock.js';
import type { Context } from '../context.js';
import { pointFromWorld, pointToWorld, vectorToWorld } from '../frame.js';
import { Words, type Present } from '../inputs.js';
import { livingScope } from '../living.js';
import type { Aim, Arrival, FreeParticle, MotionModel } from './motion-model.js';

export { boundArrival } from '../bounds/arrival.js';

/** Past the words that the probe and the bounds use for a particle that may be anywhere. */
const FIRST_PLACEHOLDER = 32;

const wordsOf = ({ age, position, velocity }: FreeParticle): Vector => [age, ...position, ...velocity];

/** The keys for any particle at all. They are lowered once, so that they can be differentiated. */
function lowerKeys(context: Context, present: Present, { birth }: MotionModel): Arrival['general'] {
  const words = new Words(context.graph, 'argument', Stage.particle);
  const [age, ...rest] = words.vector(FIRST_PLACEHOLDER, 7);
  const particle = { age, position: rest.slice(0, 3), velocity: rest.slice(3) };
  const time = timeAt({ ...birth.instant, offset: add(birth.instant.offset, age) }, present.hour);
  // One that lives for no time still has an end to arrive at.
  const lifetime = max(birth.lifetime, INSTANT);
  const scope = livingScope(context, present, { ...birth, lifetime }, { ...particle, time });
  const config = context.file.arrive as NonNullable<Context['file']['arrive']>;
  const keys = new Keys(config, within(context.place, 'arrive'), scope);
  if (config.target === undefined && !config.shape) keys.refuse([], 'give a "target", a "shape", or both');
  const [x, y, z] = plus(birth.goal, [...keys.sized('target', [3, 2], ZERO), 0].slice(0, 3));
  const life = scope.progress();
  const [progress] = keys.sized('progress', [1], [life]);
  const [pace, ...drift] = derivativesAlong(
    [progress, x, y, z],
    [age, ...particle.position],
    [1, ...particle.velocity],
  );
  return { particle, lifetime, isByLife: progress === life, target: [x, y, z], progress, pace, drift };
}

/** Exact at both ends. Only differences are multiplied, so that a record can follow its anchor. */
function between(from: Vector, to: Vector, share: F32): Vector {
  const way = minus(to, from);
  const mixed = choose(less(share, 0.5), plus(from, times(way, share)), minus(to, times(way, sub(1, share))));
  // A target or a progress that is no number leaves the particle where it would be.
  return choose(allFinite(mixed), mixed, from);
}

function pulledToTarget({ position, velocity }: Motion, { target, progress, pace, drift }: Aim): Motion {
  const carried = plus(times(velocity, sub(1, progress)), times(drift, progress));
  const whole = plus(carried, times(minus(target, position), pace));
  return {
    position: between(position, target, progress),
    velocity: choose(allFinite(whole), whole, velocity),
  };
}

/**
 * Pulls an emitter's particles towards a target. Like wrapping, it is the work of whoever looks at a particle, so a
 * closed form stays one, and forces and colliders know only the `free` motion.
 */
export function lowerArrival(context: Context, present: Present, free: MotionModel): MotionModel {
  const { birth, impacts, wrap } = free;
  const { frame } = birth;
  const general = lowerKeys(context, present, free);
  const { lifetime } = general;

  const valuesFor = (values: Vector, particle: FreeParticle): Vector => {
    const given = wordsOf(particle);
    const translate = rewrite(
      values,
      new Map(wordsOf(general.particle).map((x, i) => [x as Node, given[i]])),
    );
    return values.map(translate);
  };
  const aimOf = (motion: Motion, given: F32): Aim => {
    const age = select(less(birth.lifetime, INSTANT), lifetime, given);
    const [progress, ...target] = valuesFor([general.progress, ...general.target], { ...motion, age });
    // A curve has a corner at each end of the life, and the slope that counts is the one within.
    const inner = max(min(age, lastLivingAge(lifetime)), INSTANT);
    const [pace, ...drift] = valuesFor([general.pace, ...general.drift], { ...motion, age: inner });
    return { target, progress, pace, drift };
  };
  const pulled =
    (at: MotionModel['at']): MotionModel['at'] =>
    (age, offset) => {
      const { local, world } = at(age, offset);
      const aim = aimOf(local, age);
      const inWorld = { target: pointToWorld(frame, aim.target), drift: vectorToWorld(frame, aim.drift) };
      return { local: pulledToTarget(local, aim), world: pulledToTarget(world, { ...aim, ...inWorld }) };
    };
  const aimAt = (age: F32, offset: F32): Aim => aimOf(free.at(age, offset).local, age);

  const arrival: Arrival = {
    free,
    general,
    aimAt,
    pastPoint(point, age, presentAge) {
      const { velocity } = free.at(free.closedForm ? age : presentAge, present.now.offset).local;
      const { target, progress } = aimOf({ position: pointFromWorld(frame, point), velocity }, age);
      // A local trail lies in the present frame, so it must not see the target from where the instance was.
      const atRest = rewrite([...target, progress], new Map(present.motion.map((x) => [x as Node, 0])));
      return between(point, pointToWorld(frame, target.map(atRest)), atRest(progress));
    },
    restingHeading(age) {
      const { target, progress } = aimAt(age, present.now.offset);
      const thrown = free.at(0, 0).local.velocity;
      const way = minus(target, free.at(age, present.now.offset).local.position);
      return choose(and(equal(progress, 0), less(0, dot(thrown, thrown))), thrown, way);
    },
  };
  return {
    closedForm: free.closedForm,
    birth,
    end: free.end,
    arrival,
    at: pulled(free.at),
    impacts: impacts && {
      ...impacts,
      motion: pulledToTarget(
        impacts.motion,
        aimOf(impacts.motion, secondsBetween(birth.instant, { ...present.now, offset: impacts.offset })),
      ),
    },
    wrap: wrap && {
      ...wrap,
      unwrappedAt: pulled(wrap.unwrappedAt),
      jumpAt: (age, offset) =>
        times(wrap.jumpAt(age, offset), sub(1, finiteOrZero(aimAt(age, offset).progress))),
    },
  };
}
