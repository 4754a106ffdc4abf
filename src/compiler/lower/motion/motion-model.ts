import { isub, less, toFloat } from '../../ir/builder.js';
import { Stage, stageOf, type Bool, type F32, type Graph, type U32 } from '../../ir/graph.js';
import type { Motion } from '../../ir/library/arc.js';
import type { Vector } from '../../ir/library/vector.js';
import type { Birth } from '../spawn/birth.js';
import { secondsBetween, type Instant } from '../clock.js';
import { Words } from '../inputs.js';

/** The `end` of a particle whose state stopped being finite. */
export const BROKEN = -1;

/** Later than any time in a tick. */
export const NEVER = 1;

/** A particle's collisions, as far as the end of the tick in progress. At most one counts in a tick. */
export interface Impacts {
  readonly count: F32;
  /** Seconds into this tick of its collision, or a negative number. */
  readonly offset: F32;
  /** Just after that collision, in the effect's frame. */
  readonly motion: Motion;
}

/** For those who join a wrapped particle's places at several times, and must not cross a jump. See wrap.ts. */
export interface Wrap {
  /** The box, in the effect's units. */
  readonly size: Vector;
  /** A path with no jump within the tick in progress. */
  readonly unwrappedAt: MotionModel['at'];
  /** How far the steps so far have moved that path, in the effect's frame. */
  readonly moved: Vector;
  /** What takes that path into the box, in the world. */
  jumpAt(age: F32, offset: F32): Vector;
  /** Changes with each jump. */
  strokeAt(age: F32, offset: F32): U32;
}

/** A particle as it would be without its arrival, in the effect's frame. */
export interface FreeParticle extends Motion {
  readonly age: F32;
}

/** The keys of `arrive` at one moment, in the effect's frame. */
export interface Aim {
  readonly target: Vector;
  readonly progress: F32;
  /** How fast the progress and the target change, with the params as they are. */
  readonly pace: F32;
  readonly drift: Vector;
}

/** For those who need more of an arrival than the path that it gives. See arrive.ts. */
export interface Arrival {
  readonly free: MotionModel;
  /** For a `particle` that is made of placeholders. `isByLife` says that the progress is `life`. */
  readonly general: Aim & {
    readonly particle: FreeParticle;
    readonly lifetime: F32;
    readonly isByLife: boolean;
  };
  aimAt(age: F32, offset: F32): Aim;
  /** Where it takes a point of the free path, in the world, that was passed at an earlier `age`. */
  pastPoint(point: Vector, age: F32, presentAge: F32): Vector;
  /** The way that a particle in closed form points while it does not move, in the effect's frame. */
  restingHeading(age: F32): Vector;
}

/** How a particle moves, and until when. */
export interface MotionModel {
  readonly closedForm: boolean;
  /** The birth, as later programs should see it. */
  readonly birth: Birth;
  /** The age at which the particle is gone. */
  readonly end: F32;
  /** Absent with no colliders. */
  readonly impacts?: Impacts;
  /** Where the record holds it: the velocity at the end of the tick in progress, in the effect's frame. */
  readonly lastVelocity?: Motion['velocity'];
  readonly wrap?: Wrap;
  readonly arrival?: Arrival;
  /** The particle at an age that falls `offset` seconds into the tick in progress. */
  at(age: F32, offset: F32): { readonly local: Motion; readonly world: Motion };
}

export function isFixed(value: F32): boolean {
  return (stageOf(value) & ~Stage.birth) === 0;
}

/** The start of the tick that the step program begins. */
export function stepStart(graph: Graph, birth: Birth): { start: Instant; age: F32; isBorn: Bool } {
  const start = { tick: new Words(graph, 'argument', Stage.instance).integer(0), offset: 0 };
  // One update makes all its births before its steps, so a step passes over those that lie ahead.
  const isBorn = less(0, toFloat(isub(start.tick, birth.instant.tick)));
  return { start, age: secondsBetween(birth.instant, start), isBorn };
}
