import type { Camera } from '../../runtime/camera.js';
import { layOutBlock } from './std140.js';

export const SHARED_PARAM_QUADS = 64;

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
  /** The params of each effect under `world.set`, for its instances that have none of their own. */
  params: ['vec4', SHARED_PARAM_QUADS],
} as const;

export interface DrawOptions extends Camera {
  /** Device pixels to a CSS pixel, for sizes in `'pixels'`. Default: 1. */
  readonly pixelRatio?: number;
  /** Particles hide behind what the depth buffer holds. Default: true. */
  readonly depthTest?: boolean;
  /** Default: false. Texels with no alpha write no depth. */
  readonly depthWrite?: boolean;
  /** The target holds linear light, or is an sRGB format that converts. Default: it holds sRGB numbers. */
  readonly linear?: boolean;
  /** A cell emitter's glyph is a unit square. Default: two units high, for the camera of `frameCells`. */
  readonly squareCells?: boolean;
}

export class SceneBlock {
  private readonly layout = layOutBlock(SCENE);
  readonly floats = new Float32Array(this.layout.size / 4);

  set(member: keyof typeof SCENE, values: ArrayLike<number>, firstQuad = 0): void {
    this.floats.set(values, this.layout.members[member].offset / 4 + firstQuad * 4);
  }

  aim({ view, projection, pixelRatio = 1, linear }: DrawOptions, width: number, height: number): void {
    if (
      ![view, projection].every(
        (matrix) => matrix?.length === 16 && Array.from(matrix).every(Number.isFinite),
      )
    ) {
      throw new RangeError("a camera's view and projection need 16 finite numbers each");
    }
    if (![pixelRatio, width, height].every((x) => x > 0 && x < Infinity)) {
      throw new RangeError(
        `the size and the pixel ratio must be above 0, but are ${width}×${height} and ${pixelRatio}`,
      );
    }
    this.set('view', view);
    this.set('projection', projection);
    this.set('viewport', [width, height]);
    this.set('pixelRatio', [pixelRatio]);
    this.set('isLinear', [linear ? 1 : 0]);
  }
}
