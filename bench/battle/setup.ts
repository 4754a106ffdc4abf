/** What every side of a comparison is given. */
export interface Setup {
  /** The baseline's own presets. */
  presets: Record<'campfire' | 'explosion' | 'sparks' | 'fireworks', object>;
  count: number;
  isCulled?: boolean;
}

/** By then the instances have all arrived, and births and deaths balance. */
export const WARM_UP_FRAMES = 300;
/** Every side plays the very same frames in a round. */
export const FRAMES_IN_A_ROUND = 12;

/** Living particles, by `effect/emitter`. */
export type Census = Record<string, number>;
