import { bounded } from '../../ir/bounds.js';
import { dependents } from '../../ir/derivative.js';
import { Stage, stageOf } from '../../ir/graph.js';
import type { Vector } from '../../ir/library/vector.js';
import { lazy } from '../../lazy.js';
import type { ForceTerms } from '../../modules/forces/force.js';
import type { Birth } from '../spawn/birth.js';
import type { Context } from '../context.js';
import { accelerationOf, forcesOf, leavesOwnArc, totalOf, type Forces, type TotalForce } from './forces.js';
import { Words, type Present } from '../inputs.js';
import { upperBoundOf } from '../spawn/lifetime.js';
import type { Living } from '../living.js';
import { findStiffness, type Stiffness } from './stiffness.js';

const steepness = lazy(() => import('./steepness.js'));

/** A mean copies a key many times, which one of more operations than this leaves no room for. */
const MOST_STEEP_OPERATIONS = 500;

/** What is known of an emitter's forces for any particle and any params. */
export interface Probe {
  readonly forces: Forces;
  /** Inputs that stand for a particle, to be replaced by `rewrite`. */
  readonly placeholder: Living;
  readonly netForce: TotalForce;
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

/** Lowers the forces on a placeholder for a particle, to learn what they depend on, and how fast they can change. */
export function probeForces(context: Context, present: Present, birth: Birth): Probe {
  const words = new Words(context.graph, 'argument', Stage.particle);
  const age = bounded(words.float(6), [0, upperBoundOf(birth.lifetime, context.params)]);
  const placeholder = { position: words.vector(0), velocity: words.vector(3), age, time: words.float(7) };
  // Apart from the keys' position, so that what a key makes of it can be told from what its module does.
  const place = words.vector(8);
  const keys: { value: Vector; key: string; force: number }[] = [];
  const forces = forcesOf(context, present, birth);
  const terms = forces(placeholder, {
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
    if (size === 0 || size > room) return false;
    if (!steepness().isSteep(context, value, age, steers(terms[force]))) return false;
    room -= size;
    return true;
  });
  const netForce = totalOf(terms);
  const hasSteepSteering = steep.some(({ force }) => steers(terms[force]));
  return {
    forces,
    placeholder,
    netForce,
    readsVelocity:
      dependents([...accelerationOf(netForce, birth), netForce.drag], placeholder.velocity).size > 0,
    stiffness: findStiffness(context, terms, placeholder, place),
    steepKeys: new Set(steep.map(({ key }) => key)),
    hasSteepSteering,
    hasOwnVelocity: hasSteepSteering || leavesOwnArc(netForce),
  };
}
