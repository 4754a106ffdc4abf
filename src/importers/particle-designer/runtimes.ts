/** The keys that only some players read. */
export const RUNTIME_KEYS = ['yCoordFlipped', 'rotationIsDir', 'positionType', 'absolutePosition'] as const;

/** Where the original players read the same settings differently. */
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
  /** What takes the place of a `particleLifespan` and a `maxParticles` of 0. */
  readonly forZero?: { readonly lifespan: number; readonly maxParticles: number };
  /** A speed or a radius that is drawn below 0 is 0. */
  readonly clampsMotion: boolean;
  /** Which of `RUNTIME_KEYS` it reads. */
  readonly keys: readonly (typeof RUNTIME_KEYS)[number][];
  /** Under these blend factors, it multiplies a particle's colour by its alpha. All do so to the texture. */
  premultipliesColor(source: string, destination: string): boolean;
}

const COCOS2D: Runtime = {
  up: 1,
  leastLifespan: 0,
  leastSize: 0,
  hasAsAtStart: true,
  clampsColorsAtBirth: true,
  drawsSquares: true,
  orbitsFollow: false,
  waitsForFirstBirth: true,
  clampsMotion: false,
  keys: ['yCoordFlipped', 'rotationIsDir', 'positionType'],
  premultipliesColor: (source, destination) => source === 'ONE' && destination === 'ONE_MINUS_SRC_ALPHA',
};

const STARLING: Runtime = {
  up: -1,
  leastLifespan: 0.01,
  leastSize: 0.1,
  hasAsAtStart: false,
  clampsColorsAtBirth: false,
  drawsSquares: false,
  orbitsFollow: true,
  waitsForFirstBirth: false,
  clampsMotion: false,
  keys: [],
  // Since 2021 it always does. Where the source's factor holds the alpha as well, that would count it twice, and dim
  // every file that was made for Particle Designer's own picture.
  premultipliesColor: (source) => !source.endsWith('SRC_ALPHA'),
};

const SOLAR2D: Runtime = {
  ...COCOS2D,
  up: -1,
  hasAsAtStart: false,
  forZero: { lifespan: 0.05, maxParticles: 1 },
  clampsMotion: true,
  keys: ['absolutePosition'],
  premultipliesColor: () => false,
};

export const RUNTIMES = { cocos2d: COCOS2D, solar2d: SOLAR2D, starling: STARLING };

export type RuntimeName = keyof typeof RUNTIMES;

export const AS_AT_START = -1;
