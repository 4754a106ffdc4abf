import type { EffectFile } from '../compiler/schema/effect.js';

/** Instances of one effect with one seed. */
export interface Part {
  readonly file: EffectFile;
  /** The clock of each instance at frame 0, oldest first. */
  readonly ages: readonly number[];
  /** Emitters whose ribbon runs on from each instance into the next. */
  readonly ribbons?: readonly string[];
}

export interface Parts {
  readonly main: Part;
  /** What a loop cannot repeat. It is played once, and at the end cross-fades into its own beginning. */
  readonly standing?: Part;
}
