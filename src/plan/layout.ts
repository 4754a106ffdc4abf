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
  /** How often it has teleported. The params then begin at a whole vec4. */
  teleports: 21,
  params: 24,
} as const;

/**
 * A run of evenly spaced births with consecutive indices: the `span` source. The birth program's argument
 * counts through it. The params of the births follow.
 */
export const SPAN = {
  index: 0,
  tick: 1,
  /** The index of the first particle of the burst that these belong to. */
  burstStart: 2,
  firstFloat: 3,
  /** 0 where each birth stands alone. */
  burstSize: 3,
  /** Seconds from the start of `tick` to the first birth. */
  offset: 4,
  /** Seconds from one birth to the next. */
  spacing: 5,
  /** The frame of the first birth: in the world, or for a local emitter relative to the instance. */
  origin: 6,
  originStep: 9,
  scale: 12,
  basis: 13,
  /** Added to the start velocity, in the axes and units of that frame. */
  velocity: 22,
  /** A ribbon breaks where this changes. It is negative for births that `emit` puts away from the instance. */
  stroke: 25,
  params: 26,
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
