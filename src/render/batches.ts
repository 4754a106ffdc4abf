import type { BoundTable } from '../plan/bound-tables.js';
import type { DrawPlan, DrawPrograms, Mesh } from '../plan/draw.js';

/** An image as RGBA bytes, sRGB with straight alpha, rows from the top. An `ImageData` is one. */
export interface Pixels {
  /** @internal See `plan/bound-tables.ts`. */
  readonly table?: BoundTable;
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
  /** How it is sampled where `draw.filter` does not say. Default: `'linear'`. */
  readonly filter?: 'linear' | 'nearest';
  /** The same texels with their colour multiplied by alpha, drawn in place of `data`. Colour above alpha adds light. */
  readonly premultiplied?: Uint8Array | Uint8ClampedArray;
}

export type Blend = 'alpha' | 'add' | 'subtract' | 'multiply' | 'screen' | 'opaque' | 'distort';

export type { Mesh };

/** A mesh with its own texture, as an effect keeps it among its textures. */
export interface Model extends Pixels {
  readonly mesh: Mesh;
  /** See `TRAITS`. */
  readonly traits: number;
  /** What was left out of it. */
  readonly warnings: readonly string[];
}

/** One vector for each particle, in world coordinates. */
export interface Vectors {
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly z: Float32Array;
}

/**
 * The living particles of one emitter, over all instances, in drawing order: one batch for each entry of its `draw`. The arrays may be longer
 * than `count`, may share storage, and hold good only until the next call into the world.
 */
export interface SpriteBatch {
  readonly emitter: string;
  /** A trail or a beam arrives as a ribbon. Default: `'billboard'`. */
  readonly type?: 'billboard' | 'stretched' | 'quad' | 'mesh' | 'ribbon' | 'links';
  readonly texture: Pixels;
  readonly blend: Blend;
  readonly sizeUnit: 'world' | 'pixels';
  /** With `'depth'` the renderer, which knows the camera, draws the farthest first, and with `'newest'` the last first. */
  readonly sort: 'none' | 'newest' | 'depth';
  count: number;
  /** The quad's centre, in world coordinates. */
  x: Float32Array;
  y: Float32Array;
  z: Float32Array;
  /** Only where an instance is far from the origin: what `x`, `y` and `z` have lost by rounding to 32 bits. */
  remainder?: Vectors;
  /** The quad's full size in `sizeUnit`. A negative one mirrors the texture. */
  width: Float32Array;
  height: Float32Array;
  /** Radians from the world's +x towards its +y: counter-clockwise on screen, clockwise with `yDown`. */
  rotation: Float32Array;
  /** Four bytes a particle: sRGB red, green, blue and straight alpha. */
  color: Uint8Array;
  /** Where the texture is an atlas: u0, v0, u1, v1 of each frame, in 0..1 from the top left. */
  frames?: Float32Array;
  /** With `frames`: each particle's frame, from 0. Its whole part counts, held to the frames that there are. */
  frame?: Float32Array;
  /** With `frames`: the fraction of `frame` fades into the next frame, which after the last is the first. */
  readonly blendFrames?: boolean;
  /** Where colours may pass 1: red, green and blue are multiplied by this, which is 1 or more. */
  brightness?: Float32Array;
  /** The point of the quad that lies at x, y, z, in shares of its size from its centre, towards the texture's right and top. */
  readonly pivot?: readonly [number, number];
  /**
   * For `'stretched'`: the texture's top points where this does on screen, and is then turned by `rotation`.
   * The height grows by `stretch` times this vector's length on screen. With no length there, it is a billboard.
   */
  direction?: Vectors;
  stretch?: Float32Array;
  /**
   * For `'quad'`: unit vectors towards the texture's right and top. `rotation` is already in them. For `'mesh'`: its x
   * and y. Its z is the `attributes` `forward0` to `forward2`, and its size along that is `size2`.
   */
  right?: Vectors;
  up?: Vectors;
  /**
   * For `'ribbon'`: the particles are points of strips that face the camera, `width` wide, and 1 here joins a point
   * to the next. Width and premultiplied colour are interpolated between points. The texture's u is `along`, and its v
   * runs across. With `up`, the width lies along that instead; with `normal0` to `normal2` among the `attributes`, the
   * strip lies flat in the plane with that normal. For a texture that repeats, u is the attribute `tiles`, or else
   * `distance` times `tiling`.
   */
  joins?: Uint8Array;
  along?: Float32Array;
  /**
   * For `'links'`: the first so many sprites are lines, each from x, y, z along its `direction`, and already faded in
   * `color`. They are `width` wide, which is 0 where the file leaves them a pixel wide. The rest are the particles' dots.
   */
  links?: number;
  /** With `draw.fill`, the first so many of `links` are triangles. The `attributes` `apex0` to `apex2` lead to their third corners. */
  triangles?: number;

  /** The further columns that `drawing` reads, by name, such as the values of a material. */
  attributes?: Readonly<Record<string, Float32Array>>;
  /** How the emitter is drawn. A batch with none is drawn as its other fields say. */
  readonly drawing?: BatchDrawing;
}

/** The vertex and pixel programs of a batch, with all that they read apart from its columns. */
export interface BatchDrawing {
  readonly programs: DrawPrograms;
  /** What they were made for. */
  readonly plan?: DrawPlan;
  /** @internal Its emitter's place in the plan, since all the drawings of a list have one name. */
  readonly emitter?: number;
  /** One for each of the programs' `textures`. */
  readonly textures: readonly Pixels[];
  /** What their `lookup` reads. */
  readonly data: readonly number[];
  /** What the primitive `'mesh'` draws for each sprite. */
  readonly mesh?: Mesh;
  /** Sorted batches in a row that share this object are sorted as one, so their sprites interleave. */
  depthGroup?: object;
}

/** What players frame: orthographic, looking down -z. */
export interface View {
  readonly center: readonly [number, number];
  readonly height: number;
  /** A picture too narrow for this shows more than `height`. */
  readonly width?: number | undefined;
}
