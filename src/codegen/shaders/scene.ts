import { SCENE_WORDS } from '../../plan/draw.js';
import type { Dialect } from './dialect.js';

export const SHARED_PARAM_VEC4S = 64;

/** What every draw program shares. It is uploaded once for each `draw`, however many emitters that draws. */
export const SCENE = {
  view: 'mat4',
  projection: 'mat4',
  /** In device pixels. */
  viewport: 'vec2',
  pixelRatio: 'float',
  /** -1 where the world's y runs down. */
  up: 'float',
  isLinear: 'float',
  sizeScale: 'float',
  faintAlpha: 'float',
  tint: 'vec4',
  /** The point that `view` measures the world from. See `RecenteredCamera`. */
  eye: 'vec4',
  /** Clip z over w is `log2(w * x + y) * z + w` of this. All 0 where depth is the projection's own. */
  logDepth: 'vec4',
  /** For a host's `grade` function, which is called where the first number is above 0. */
  grading: 'mat4',
  /** Fog and lights: the words from `SCENE_WORDS.fogColor` on. */
  shading: ['vec4', (SCENE_WORDS.words - SCENE_WORDS.fogColor) / 4],
  /** The params of each effect under `world.set`, for its instances that have none of their own. */
  params: ['vec4', SHARED_PARAM_VEC4S],
} as const;

/** The `scene` source of a program, four words at a time. A GPU smooths edges by a margin of half a pixel. */
const SCENE_VEC4S = [
  ...['view', 'projection'].flatMap((matrix) => [0, 1, 2, 3].map((column) => `scene.${matrix}[${column}]`)),
  'vec4f(scene.viewport, scene.pixelRatio, 0.0)',
  'vec4f(scene.up, scene.faintAlpha, scene.sizeScale, 0.5)',
  'scene.tint',
];

export const sceneWord = (word: number): string =>
  `${SCENE_VEC4S[word >> 2] ?? `scene.shading[${(word - SCENE_WORDS.fogColor) >> 2}]`}.${'xyzw'[word & 3]}`;

/** The body of the IR's `toTarget`, of the f32 `value` and `alpha`. */
export const toTargetBody = ({
  declare,
  select,
}: Dialect): string => `if (scene.isLinear == 0.0) { return value; }
${declare('f32', 'scale', 'max(max(value, alpha), 1e-4)')}
${declare('f32', 'x', 'max(value, 0.0) / scale')}
return scale * ${select('x < 0.04045', 'x / 12.92', 'pow((x + 0.055) / 1.055, 2.4)')};`;
