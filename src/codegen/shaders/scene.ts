export const SHARED_PARAM_VEC4S = 64;

/** What every draw program shares. It is uploaded once for each `draw`, however many emitters that draws. */
export const SCENE = {
  view: 'mat4',
  projection: 'mat4',
  /** In device pixels. */
  viewport: 'vec2',
  pixelRatio: 'float',
  /** The world's clock. */
  time: 'float',
  /** -1 where the world's y runs down. */
  up: 'float',
  isLinear: 'float',
  sizeScale: 'float',
  tint: 'vec4',
  /** Clip z over w is `log2(w * x + y) * z + w` of this. All 0 where depth is the projection's own. */
  logDepth: 'vec4',
  /** For a host's `grade` function, which is called where x is above 0. */
  grading: 'vec4',
  /** The params of each effect under `world.set`, for its instances that have none of their own. */
  params: ['vec4', SHARED_PARAM_VEC4S],
} as const;
