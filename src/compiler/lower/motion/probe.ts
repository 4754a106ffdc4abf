import { bounded } from '../../ir/bounds.js';
import { div } from '../../ir/builder.js';
import { dependents, derivatives } from '../../ir/derivative.js';
import { Stage, stageOf, type F32 } from '../../ir/graph.js';
import { switchesOf, valuesAt } from '../../ir/library/mean.js';
import type { Vector } from '../../ir/library/vector.js';
import { TICK } from '../../../math/time.js';
import type { ForceTerms } from '../../modules/forces/force.js';
import type { Birth } from '../spawn/birth.js';
import type { Context } from '../context.js';
import { accelerationOf, forcesOf, totalOf, type Forces, type TotalForce } from './forces.js';
import { Words, type Present } from '../inputs.js';
import { anyBoundsOf, upperBoundOf } from '../spawn/lifetime.js';
import type { Living } from '../living.js';
import { leavesOwnArc } from './steering.js';

/** Up to these, one step a tick follows a force well: a damping per second, and a spring constant per second². */
export const MILD_DAMPING = 40;
export const MILD_SPRING = 900;
/** A field whose acceleration cannot pass this cannot run away, however it changes from place to place. */
const MILD_ACCELERATION = 100;

/** A key is steep if it can change in a tick by more than this share of its greatest value. */
const STEEP_FOR_STEERING = 0.1;
const STEEP_FOR_FORCES = 0.5;
/** After this age, half a tick more or less of a push is a small part of it. */
const EARLY_AGE = 0.25;

/** Substeps and means copy a force many times, which one of more operations than this leaves no room for. */
const MOST_STIFF_OPERATIONS = 1200;
const MOST_STEEP_OPERATIONS = 500;
const MOST_SUBSTEPS = 8;

export interface Stiffness {
  /** Places in the list of pushes. */
  readonly forces: readonly number[];
  /** Those of them whose keys read the position or the velocity. The others tell their own `spring`. */
  readonly differentiated: readonly number[];
  readonly substeps: number;
}

/** What is known of an emitter's forces for any particle and any params. */
export interface Probe {
  readonly forces: Forces;
  /** Inputs that stand for a particle, to be replaced by `rewrite`. */
  readonly standIn: Living;
  readonly push: TotalForce;
  readonly readsVelocity: boolean;
  /** The forces that may be too stiff for one step a tick. Absent if there are none. */
  readonly stiffness: Stiffness | undefined;
  /** The keys that may change too fast with age to be sampled once a tick. */
  readonly steepKeys: ReadonlySet<string>;
  /** Whether one of them steers. */
  readonly hasSteepSteering: boolean;
  /** The path's velocity is not the one that forces act on. */
  readonly hasOwnVelocity: boolean;
}

const magnitudeOf = (values: Vector, { params }: Context): number =>
  Math.max(0, ...values.flatMap((value) => anyBoundsOf(value, params).map(Math.abs)));

function findStiffness(
  context: Context,
  pushes: ForceTerms[],
  standIn: Living,
  place: Vector,
): Stiffness | undefined {
  const { position, velocity } = standIn;
  let [damping, spring, operations] = [0, 0, 0];
  const forces: number[] = [];
  const differentiated: number[] = [];
  pushes.forEach(({ acceleration = [], worldAcceleration = [], drag = 0, spring: own, isRandom }, i) => {
    const pull = [...acceleration, ...worldAcceleration];
    const size = dependents([...pull, drag], [...position, ...velocity, ...place]).size;
    if (isRandom || size === 0 || size > MOST_STIFF_OPERATIONS) return;
    const readsMotion = dependents([...pull, drag], [...position, ...velocity]).size > 0;
    const slope = (by: Vector): number =>
      magnitudeOf(
        by.flatMap((x) => derivatives(pull, x)),
        context,
      );
    const keySpring = readsMotion && magnitudeOf(pull, context) > MILD_ACCELERATION ? slope(position) : 0;
    // A drag is solved exactly, so only one that follows the velocity can go wrong.
    const itsDamping =
      slope(velocity) + (dependents([drag], velocity).size ? magnitudeOf([drag], context) : 0);
    const itsSpring = keySpring + magnitudeOf([own?.highest ?? 0], context);
    if (itsDamping + itsSpring === 0) return;
    forces.push(i);
    if (readsMotion) differentiated.push(i);
    damping += itsDamping;
    spring += itsSpring;
    operations += readsMotion ? size : size / 4;
  });
  const substeps = Math.min(MOST_SUBSTEPS, Math.floor(MOST_STIFF_OPERATIONS / operations));
  const isStiff = damping > MILD_DAMPING || spring > MILD_SPRING;
  return isStiff && substeps > 0 ? { forces, differentiated, substeps } : undefined;
}

function isSteep(context: Context, value: Vector, age: F32, steers: boolean): boolean {
  const change = (magnitudeOf(derivatives(value, age), context) * TICK) / magnitudeOf(value, context);
  const jumps = value.flatMap((x) => switchesOf(x, age)).flatMap(({ at, isJump }) => (isJump ? [at] : []));
  // Steering is integrated with care unless it is known to be gentle; a push, only if it is known to be steep.
  if (steers) return jumps.length > 0 || !(change <= STEEP_FOR_STEERING);
  const isEarly = (at: F32): boolean =>
    magnitudeOf([div(valuesAt([at], age, 0)[0], derivatives([at], age)[0])], context) < EARLY_AGE;
  // The bounds of a wave's slope are too loose to go by.
  const isWave = [...dependents(value, [age])].some(({ op }) => op === 'round');
  return (!isWave && change > STEEP_FOR_FORCES && change < Infinity) || jumps.some(isEarly);
}

/** Lowers the forces on a stand-in for a particle, to learn what they depend on, and how fast they can change. */
export function probeForces(context: Context, present: Present, birth: Birth): Probe {
  const words = new Words(context.graph, 'argument', Stage.particle);
  const age = bounded(words.float(6), [0, upperBoundOf(birth.lifetime, context.params)]);
  const standIn = { position: words.vector(0), velocity: words.vector(3), age, time: words.float(7) };
  // Apart from the keys' position, so that what a key makes of it can be told from what its module does.
  const place = words.vector(8);
  const keys: { value: Vector; key: string; force: number }[] = [];
  const forces = forcesOf(context, present, birth);
  const pushes = forces(standIn, {
    position: place,
    adjust(value, key, force) {
      if (value.some((x) => stageOf(x) & Stage.particle)) keys.push({ value, key, force });
      return value;
    },
  });
  const steers = ({ pace, current, speedLimit }: ForceTerms): boolean =>
    (pace ?? current ?? speedLimit) !== undefined;
  let room = MOST_STEEP_OPERATIONS;
  const steep = keys.filter(({ value, force }) => {
    const { size } = dependents(value, [age]);
    if (size === 0 || size > room || !isSteep(context, value, age, steers(pushes[force]))) return false;
    room -= size;
    return true;
  });
  const push = totalOf(pushes);
  const hasSteepSteering = steep.some(({ force }) => steers(pushes[force]));
  return {
    forces,
    standIn,
    push,
    readsVelocity: dependents([...accelerationOf(push, birth), push.drag], standIn.velocity).size > 0,
    stiffness: findStiffness(context, pushes, standIn, place),
    steepKeys: new Set(steep.map(({ key }) => key)),
    hasSteepSteering,
    hasOwnVelocity: hasSteepSteering || leavesOwnArc(push),
  };
}
