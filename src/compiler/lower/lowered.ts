import type { Keys } from '../modules/keys.js';
import type { DrawFile } from '../schema/draw.js';
import type { Context } from './context.js';
import type { Present } from './inputs.js';
import type { State } from './state.js';
import type { Schedule } from './spawn/schedule.js';
import type { Lifetime } from './spawn/lifetime.js';
import type { MotionModel } from './motion/motion-model.js';
import type { Appearance } from './draw/appearance.js';
import type { Stored } from '../../plan/stored.js';
import type { SpawnSourcePlan } from '../../plan/plan.js';
import type { Outputs } from '../record.js';
import type { SpawnContext } from './spawn/spawn-context.js';
import type { Inheritance } from './children/inheritance.js';
import type { U32, F32 } from '../ir/graph.js';
import type { Vector } from '../ir/library/vector.js';
import type { DrawPlan } from '../../plan/draw.js';

/** One drawing of an emitter. */
export interface Sprite {
  readonly keys: Keys<DrawFile>;
  readonly draw: Stored<DrawPlan> | undefined;
  readonly outputs: Outputs;
}

/** An emitter in IR. Its sub-emitters may still add to the state that its particles store. */
export interface Lowered {
  readonly context: Context;
  readonly present: Present;
  readonly state: State;
  readonly schedule: Schedule;
  readonly lifetime: Lifetime;
  readonly motionModel: MotionModel;
  readonly appearance: Appearance;
  readonly sprite: Sprite;
  /** It only draws its parent's particles once more: see children/passes.ts. */
  readonly isPass?: true;
  /** The outputs of its `light` program. */
  readonly light?: Outputs;
  readonly parent: Lowered | undefined;
  readonly subEmitter: SubEmitterLink | undefined;
  /** Bounds the living particles of one instance, with the default params. */
  readonly population: number;
}

/** An emitter whose drawing is yet to be lowered. */
export type Undrawn = Omit<Lowered, 'sprite'>;

export interface SubEmitterLink {
  readonly spawn: SpawnContext;
  readonly inheritance: Inheritance;
  /** The parent at the birth, in its own graph and frame. */
  readonly event: { readonly position: Vector; readonly velocity: Vector; readonly age: F32 };
  readonly spawnSources: readonly SpawnSourcePlan[];
  /** How many child indices each parent particle reserves. */
  readonly stride: number;
  readonly isCapped: boolean;
  /** The high word of the index. */
  readonly high: U32;
  /** What sprites are sorted by before `index`: `group`, and before that `groupHigh`. */
  readonly order: Outputs;
  /** In the parent's graph: `passed` and `count` of each spawn source, and the `share` of them that is born. */
  readonly due: Outputs;
  readonly travel: Travel | undefined;
}

/** Where a birth lies along its parent's path. */
export interface Waypoint {
  /** Seconds into the tick. */
  readonly offset: F32;
  /**
   * What remains after the birth of an instantaneous move (in the world) and turn (in the effect's frame) of the
   * instance.
   */
  readonly moveLeft: Vector;
  readonly turnLeft: Vector;
}

/** The births of `perDistance` along a local-space parent's path through the world. */
export interface Travel {
  readonly passed: F32;
  waypointOf(round: F32): Waypoint;
  /** The new values of some of the parent's state words, stored after each pass that spawns children. */
  readonly afterRound: ReadonlyMap<F32, F32>;
}
