// The words that the host hands to a program. In each block the u32 words come first, then the f32 words.

/** An instance as it is now: the `uniforms` source. Its params follow. */
export const UNIFORMS = {
  seed: 0,
  /** The tick in progress. Like every counter here, it may wrap. */
  tick: 1,
  /** The whole hours on the clock, which tell how often `tick` has wrapped. */
  hour: 2,
  firstFloat: 3,
  /** Seconds into the tick in progress. */
  offset: 3,
  /** Seconds from that instant to the end of the update. 0 but in the earlier rounds of a family. */
  lag: 4,
  /** Where the instance is at the end of the update. */
  origin: 5,
  /** Where its axes point, as three columns. The longest is 1, and none is in the plane of the others. */
  basis: 8,
  scale: 17,
  /** Its velocity over the last update. */
  motion: 18,
  /** How often it has teleported. */
  teleports: 21,
  /** The world's. */
  quality: 22,
  /** When the schedule last started over, and when `replay` last made it do so. Only the scheduler reads these. */
  startedAt: 23,
  replayedAt: 27,
  /** What `origin` loses as an f32, while there is an anchor. */
  originRest: 24,
  /**
   * Programs measure the world from this point, so that an f32 is fine enough far from the world's origin. It is in the
   * host's coordinates, and 0 for most instances. It begins at a whole vec4, and so do the params.
   */
  anchor: 28,
  /** Its y, with y up. */
  anchorUp: 31,
  params: 32,
} as const;

/** Where params move colliders, their words are followed by more blocks of the same size, which say how each changes. */
export const PARAM_BLOCKS = {
  /** Its change in a second, over the last update. */
  rate: 1,
  /** What particles are hit with, and how it is taken to go on after that update. It is 0 for a lone step. */
  velocity: 2,
  /** How often it has jumped. */
  jumps: 3,
  count: 4,
} as const;

/** The anchor with y up. */
export const ANCHOR_WORDS = [UNIFORMS.anchor, UNIFORMS.anchorUp, UNIFORMS.anchor + 2];

/**
 * A run of evenly spaced births with consecutive indices: the `span` source. The birth program's argument
 * counts through it. The params of the births follow.
 */
export const SPAN = {
  index: 0,
  tick: 1,
  /** The index that the argument counts from. It is `index`, unless a rate has a `gap`. */
  base: 2,
  /** Above 0, the argument counts strata and not births. See thinning.ts. */
  gap: 3,
  firstFloat: 4,
  /** 0 where each birth stands alone. */
  burstSize: 4,
  /** Seconds from the start of `tick` to the first birth. */
  offset: 5,
  /** Seconds from one birth to the next. */
  spacing: 6,
  /** The frame of the first birth: in the world, or for a local emitter relative to the instance. */
  origin: 7,
  originStep: 10,
  scale: 13,
  basis: 14,
  /** Added to the start velocity, in the axes and units of that frame. */
  velocity: 23,
  /** A ribbon breaks where this changes. It is negative for births that `emit` puts away from the instance. */
  stroke: 26,
  /** When the schedule last started over. */
  startedAt: 27,
  params: 28,
} as const;

/**
 * What an instance has done at once, for one round of a family that has a `travel` program. These f32 words follow
 * the params in the uniforms.
 */
export const TRAVEL = {
  /** The move of an update that took no time. */
  move: 0,
  /** The last round's basis times its scale, relative to the present ones. */
  basis: 3,
  words: 12,
} as const;
