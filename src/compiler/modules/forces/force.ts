import type { F32, U32 } from '../../ir/graph.js';
import type { Motion } from '../../ir/library/arc.js';
import type { Vector } from '../../ir/library/vector.js';
import { kindOfModule } from '../module.js';

/** The particle in the middle of a tick, in the effect's frame. Its velocity is its own: see `ForceTerms`. */
export interface Subject extends Motion {
  readonly time: F32;
  /** Random bits that are the same for all particles of one emitter of one instance. */
  readonly emitterKey: U32;
  /** Takes a velocity from the world's axes to the effect's. */
  fromWorld(velocity: Vector): Vector;
}

/** Carries a particle along, without adding to its own velocity. */
export type Current = Turn | Drift;

interface Carrier {
  /** Where the particle is. */
  readonly velocity: Vector;
  /** How far a point is carried in some part of a tick. */
  carry(from: Vector, seconds: F32): Vector;
}

/** It is the same wherever the particle gets to within a tick. */
export interface Drift extends Carrier {
  /** For one along the world's axes: its velocity there. */
  readonly inWorld?: Vector;
}

/** It turns about an axis, at `rate` radians a second. */
export interface Turn extends Carrier {
  readonly center: Vector;
  readonly direction: Vector;
  readonly rate: F32;
  readonly radialSpeed: F32;
}

/**
 * What is left of a velocity after some part of a tick. No component grows, or changes its sign.
 * `first`, the velocity at the tick's start, is given once: for its second half.
 */
export type Brake = (velocity: Vector, seconds: F32, first?: Vector) => Vector;

/** How a force that follows the position compares with a spring, per second², so that a strong one is solved as one. */
export interface Spring {
  /** Negative where it repels. */
  readonly here: F32;
  /** Anywhere. */
  readonly highest: F32;
  /** Energy for a unit of mass, where the force has a potential. */
  potentialAt?(point: Vector): F32;
  /** The part of the acceleration that the potential leaves out. */
  readonly swirl?: Vector;
}

/**
 * What a force adds. If no force's share changes during a particle's life, the compiler sees it, and the
 * emitter needs no step pass.
 */
export interface ForceTerms {
  readonly acceleration?: Vector;
  /** In the world's axes, however the instance is turned. */
  readonly worldAcceleration?: Vector;
  /** Linear, per second. Solved exactly, so no amount of it is unstable. */
  readonly drag?: F32;
  readonly spring?: Spring;
  /** The most that `acceleration` can be on each axis, where interval arithmetic would find far more. */
  readonly strongest?: () => Vector;
  /** It pulls towards no place and no velocity, so however strong it is, it is not stiff. */
  readonly isRandom?: boolean;
  // The rest are taken at both ends of a tick, and always need the step pass.
  /** Caps the particle's own velocity. */
  readonly speedLimit?: F32;
  /** Slows the particle's own velocity, after the accelerations have changed it. */
  readonly brake?: Brake;
  readonly current?: Current;
  /** The particle moves at pace × (its own velocity + the currents). Forces see only its own. */
  readonly pace?: F32;
}

export const defineForce = kindOfModule<Subject, ForceTerms>();
