// An emitter in the making: what its parts need to know of each other.
import type { Member } from './family.js';
import { type Pose, UNTURNED } from './pose.js';
import type { Attributes, Scalar } from './terms.js';

/** Turns an expression of a vector, which it may repeat. */
export type Turn = (vector: string) => string;

export interface Draft extends Member {
  readonly name: string;
  readonly parent?: Draft;
  readonly attributes: Attributes;
  /** The emitter's `transform`. */
  readonly frame: Pose;
  /** What three.quarks scales places by, and the frame does not. */
  readonly spread: readonly number[];
  /** The same for sizes. */
  readonly growth: readonly number[];
  /** Seconds from the instance's start to the system's. */
  readonly delay: number;
  /** What curves over life run over. It is not `life` where a trail outlives its particle. */
  readonly life: string;
  /** For a sub-emitter: from its own axes to the frame's, as its parent particle lies. */
  readonly turn?: Turn;
}

export const largestOf = (scale: readonly number[]): number => Math.max(...scale.map(Math.abs));
export const isUniform = ([x, y, z]: readonly number[]): boolean =>
  Math.abs(x - y) + Math.abs(x - z) < 1e-4 * Math.abs(x);

/**
 * A system in local space is scaled whole. One in world space has only its start points and sizes scaled, and not its
 * speeds. A sub-emitter ignores its own place, and lies in the space in which its parent moves.
 */
export function placeOf({ system }: Member, parent?: Draft): Pick<Draft, 'frame' | 'spread' | 'growth'> {
  const ones = UNTURNED.scale;
  let { pose } = system;
  if (parent) pose = parent.system.isInWorld ? UNTURNED : { ...parent.frame, position: UNTURNED.position };
  if (system.isInWorld)
    return { frame: { ...pose, scale: ones }, spread: pose.scale, growth: pose.scale.map(Math.abs) };
  const sizes = parent ? ones : pose.scale.map(Math.abs);
  const largest = largestOf(pose.scale);
  // Iskra scales a mesh by each axis of its frame, and all else by the longest.
  const growth = sizes.map((x, i) => x / (system.mode === 'mesh' ? Math.abs(pose.scale[i]) : largest));
  return { frame: pose, spread: ones, growth };
}

/** The velocity with which a particle starts. */
export const launchOf = ({ attributes }: Draft): Scalar => attributes.once('launch', 'velocity');
