/** Where the two original players read the same settings differently. */
export interface Runtime {
  /** The sign of y that points up the screen. */
  readonly up: 1 | -1;
  readonly leastLifespan: number;
  readonly leastSize: number;
  /** A final size or radius of -1 means "as at the start". */
  readonly hasAsAtStart: boolean;
  /** Colours are clamped to 0..1 at both ends of the life, and not on the way between them. */
  readonly clampsColorsAtBirth: boolean;
  /** Whatever the texture's shape. */
  readonly drawsSquares: boolean;
  /** In radius mode the living particles move with the emitter. */
  readonly orbitsFollow: boolean;
  /** The first birth comes after one gap between births, and not at once. */
  readonly waitsForFirstBirth: boolean;
}

export const COCOS2D: Runtime = {
  up: 1,
  leastLifespan: 0,
  leastSize: 0,
  hasAsAtStart: true,
  clampsColorsAtBirth: true,
  drawsSquares: true,
  orbitsFollow: false,
  waitsForFirstBirth: true,
};

export const STARLING: Runtime = {
  up: -1,
  leastLifespan: 0.01,
  leastSize: 0.1,
  hasAsAtStart: false,
  clampsColorsAtBirth: false,
  drawsSquares: false,
  orbitsFollow: true,
  waitsForFirstBirth: false,
};

export const AS_AT_START = -1;
