// How an emitter is drawn. Its `sprite` program gives the columns of each particle. From those, the `vertex` program
// places each corner of a primitive, and the `pixel` program colours what it covers. Every renderer runs the same two.
import type { Program } from './program.js';

/** The `scene` source: the camera, the target, fog and lights. Matrices are in column-major order. */
export const SCENE_WORDS = {
  view: 0,
  projection: 16,
  /** The width and the height, in device pixels. */
  viewport: 32,
  pixelRatio: 34,
  /** -1 where the world's y runs down. */
  up: 36,
  /** The alpha below which a halo is taken as sRGB: 0.5 where the target blends linear light, else 0. */
  faintAlpha: 37,
  sizeScale: 38,
  /** The pixels by which a parallelogram grows on each side: 0.5 where `cover` smooths its edges, else 0. */
  margin: 39,
  /** Straight sRGB, which multiplies every colour. A channel over 1 is a factor of what the target holds. */
  tint: 40,
  /** As the target holds it. From here on is the block of fog and lights, in which zeros mean none. */
  fogColor: 44,
  /** Where linear fog begins. Then come 1 over its length, and a quarter of the density of exponential fog. */
  fogNear: 47,
  /** See `LIGHT_WORDS`. */
  lights: 52,
  words: 192,
} as const;

/** The `corner` source: which vertex of its primitive this is. */
export const CORNER = {
  /** A quad's x and y are -1 or 1. A strip's x is its side, -1 or 1, and its y the segment's end, 0 or 1. */
  position: 0,
  /** The rest are a mesh's. Its colour is sRGB with straight alpha. */
  normal: 3,
  uv: 6,
  color: 8,
  words: 12,
} as const;

/** Triangles. Both of their sides are drawn. */
export interface Mesh {
  /** Twelve numbers for each: its position, its normal, its uv from the top left, and its sRGB colour with alpha. */
  readonly vertices: Float32Array;
  /** Three for each triangle. */
  readonly indices: Uint32Array;
}

/** The `texture` source has this many words for each texture: its width and its height in texels, and its last mipmap level. */
export const TEXTURE_WORDS = 3;

/** Added to a frame's edge, in texels, before it is rounded down. Over a half, so that any precision breaks a tie alike. */
export const FRAME_ROUNDING = 0.501;

/** A triangle's corners are snapped to this fraction of a pixel, or by some GPUs to a finer one. */
export const SUBPIXELS = 16;

/** The `neighbour` source has this many words for each neighbour: its columns, and last, 1 if the strip reaches it. */
export const NEIGHBOUR_WORDS = 128;
export const MAX_COLUMNS = NEIGHBOUR_WORDS - 1;
export const MAX_NEIGHBOURS = 16;
/** The 15 vec4s that WebGL2 promises. */
export const MAX_VARYINGS = 60;
export const MAX_TEXTURES = 8;
/**
 * Two more textures for `sample`, whose u and v are then whole pixels from this one, along `dx` and `dy`. One is the
 * scene's colour. The other is the gap from this pixel to the scene there, along the view's axis.
 */
export const SCENE_COLOR = 8;
export const SCENE_GAP = 9;
/** The gap where the scene has nothing. */
export const NO_GAP_LIMIT = 1e30;

export interface TextureBinding {
  readonly name: string;
  /** Else its edge goes on for ever. */
  readonly repeats: boolean;
  /** Default: the image's own, else linear. */
  readonly filter?: 'linear' | 'nearest';
  /** The image's colour is multiplied by its alpha already. */
  readonly premultiplied?: boolean;
}

export interface DrawPrograms {
  /**
   * A `quad` has four corners for each sprite. A `strip` has four for each segment, from a sprite to the next one that
   * is joined to it, and each corner reads the sprite at its own end. A `mesh` has its vertices for each sprite.
   */
  readonly primitive: 'quad' | 'strip' | 'mesh';
  /** For a `mesh`: the name of its `Model` among the effect's textures. */
  readonly mesh?: string;
  /** On screen it is a parallelogram with one w. A renderer may then measure its coverage, in place of `cover`. */
  readonly isParallelogram: boolean;
  /**
   * The outputs of the sprite program that are the words of the `sprite` source, in order. The CPU overwrites a strip's
   * `distance` with the length of the strip from its head.
   */
  readonly columns: readonly string[];
  /**
   * The other points of a strip that a corner reads, by how many places each lies after its own, at most. The walk
   * there stops early at the end of the strip, and at the first point that lies as far along it, by `position`, as
   * the corner's own `size0` is long. So a neighbour is joined whenever the next point on its side is.
   */
  readonly neighbours: readonly number[];
  /** What `sample` reads, by number. The first is the emitter's own texture. */
  readonly textures: readonly TextureBinding[];
  /** The pixel program samples the scene's depth, and if it distorts, the scene's colour. */
  readonly readsScene?: boolean;
  /** The pixel program reads the scene's lights. */
  readonly isLit?: boolean;
  /** How many values pass from the vertices to the pixels: interpolated in perspective, or the same at every corner. */
  readonly varyings: number;
  readonly flats: number;
  /**
   * From `sprite`, `neighbour`, `corner`, `scene` and `texture`, to `clip0..3`, `varying0` and on, `flat0` and on, and
   * the bool `visible`, which is the same at every corner.
   */
  readonly vertex: Program;
  /**
   * From `varying` and `flat`, and from `dx` and `dy`, the change of each varying from pixel to pixel. It gives the
   * premultiplied `color0..3`, `cover`, the share of the pixel that they fill, and the bool `discard`. Under the
   * blend `distort`, the colour replaces that share of the target's, alpha and all.
   * It reads `scene` too. Its `fog` is the share of the fog's colour in the result, for a host that grades the rest.
   */
  readonly pixel: Program;
}

export interface DrawPlan {
  /** As the file says. Only a batch passes it on: a renderer goes by `programs`. */
  readonly type: string;
  readonly blend: 'alpha' | 'add' | 'subtract' | 'multiply' | 'screen' | 'opaque' | 'distort';
  readonly sizeUnit: 'world' | 'pixels';
  readonly sort: 'none' | 'newest' | 'depth';
  readonly pivot: readonly [number, number];
  /** With a flipbook: u0, v0, u1, v1 of each frame. */
  readonly frames: Float32Array | undefined;
  readonly blendFrames: boolean;
  /** The sprites of each particle, which the sprite program's argument counts through. 1 but for a trail or a beam. */
  readonly points: number;
  readonly programs: DrawPrograms;
}
