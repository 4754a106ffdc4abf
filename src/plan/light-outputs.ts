/** The numbered outputs of an emitter's `light` program: a particle as a point light. It is `alive` while it shines. */
export const LIGHT = {
  /** In the host's coordinates, from the anchor. */
  position: 0,
  /** Linear sRGB. */
  color: 3,
  /** In candela. */
  intensity: 6,
  range: 7,
  /** A constant, which bounds the range at a scale of 1, for any particle and any params. */
  longestRange: 8,
  words: 9,
} as const;
