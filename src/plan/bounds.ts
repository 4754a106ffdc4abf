// Where an effect's sprites can be. The player keeps the range of each value that an instance has had within a
// lifetime, and the plan's program turns those into boxes. Both hold a range as two words: minus its low end, and its high end.
import type { Program } from './program.js';

/** The ranges that are the program's arguments. The first four lie as in `UNIFORMS`. Those of the params follow. */
export const RANGES = {
  origin: 0,
  basis: 3,
  scale: 12,
  motion: 13,
  /** Of the basis. */
  inverse: 16,
  /** How far the basis is from a rotation or a mirror: no vector grows by more than √(1 + skew). */
  skew: 25,
  /** As in the spans of `emit`. The origin and the basis are those of local emitters. The origin also holds each pose of a skinned mesh. */
  emitOrigin: 26,
  emitBasis: 29,
  emitVelocity: 38,
  params: 41,
} as const;

/** The outputs for one emitter. Its particles lie within origin + scale × (basis × local + world). */
export const PART = {
  /** A range on each of the effect's axes, and on each of the world's, with y up. */
  local: 0,
  world: 6,
  /** How far a sprite reaches from its particle, in the emitter's size unit. For a mesh, times the mesh's own radius. */
  radius: 12,
  words: 13,
} as const;

export interface BoundsPlan {
  /** For any params: how long after a birth it or a descendant may live. */
  readonly longest: number;
  /** Its `value` is that time for the ranges given. Then it has a numbered `PART` for each entry of the plan's `order`. */
  readonly program: Program;
}
