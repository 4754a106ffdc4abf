/** An image as RGBA bytes, sRGB with straight alpha, rows from the top. An `ImageData` is one. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

export type Blend = 'alpha' | 'add' | 'multiply' | 'screen';

/**
 * The living particles of one emitter, over all instances, in drawing order. The arrays may be longer
 * than `count`, may share storage, and hold good only until the next call into the world.
 */
export interface SpriteBatch {
  readonly emitter: string;
  readonly texture: Pixels;
  readonly blend: Blend;
  readonly sizeUnit: 'world' | 'pixels';
  /** With `'depth'` the renderer, which knows the camera, draws the farthest first. */
  readonly sort: 'none' | 'depth';
  count: number;
  /** The quad's centre, in world coordinates. */
  x: Float32Array;
  y: Float32Array;
  z: Float32Array;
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
}

/** What players frame: orthographic, looking down -z. */
export interface View {
  readonly center: readonly [number, number];
  readonly height: number;
}
