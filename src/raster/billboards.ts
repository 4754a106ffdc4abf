import type { Camera } from '../runtime/camera.js';
import type { SpriteBatch } from '../runtime/sprites.js';
import type { Quad } from './quad.js';

export interface DrawOptions {
  /** Device pixels to a CSS pixel, for sizes in `'pixels'`. 1 by default. */
  readonly pixelRatio?: number;
  /** The world's +y runs down the picture, so a positive rotation is clockwise. */
  readonly yDown?: boolean;
}

/** Turns sprites into quads that face the camera with their texture upright. */
export class Billboards {
  private readonly worldToClip = new Float64Array(16);
  /** Pixels to a world unit where clip w is 1. */
  private unitX = 0;
  private unitY = 0;
  private pixelRatio = 1;
  private clockwise = false;

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {}

  aim({ view, projection }: Camera, { pixelRatio = 1, yDown = false }: DrawOptions): void {
    if (!(pixelRatio > 0 && pixelRatio < Infinity)) {
      throw new RangeError(`pixelRatio must be a positive number; got ${pixelRatio}`);
    }
    for (let i = 0; i < 16; i++) {
      let sum = 0;
      for (let k = 0; k < 4; k++) sum += projection[k * 4 + (i & 3)] * view[(i & 12) + k];
      if (!Number.isFinite(sum))
        throw new RangeError("A camera's view and projection need 16 finite numbers each");
      this.worldToClip[i] = sum;
    }
    this.unitX = (Math.abs(projection[0]) * this.width) / 2;
    this.unitY = (Math.abs(projection[5]) * this.height) / 2;
    this.pixelRatio = pixelRatio;
    this.clockwise = yDown;
  }

  /** Sets `quad` to sprite `i`. False if it is invisible, or outside the camera's depth range. */
  place(batch: SpriteBatch, i: number, quad: Quad): boolean {
    const alpha = batch.color[i * 4 + 3] / 255;
    const m = this.worldToClip;
    const x = batch.x[i];
    const y = batch.y[i];
    const z = batch.z[i];
    const w = m[3] * x + m[7] * y + m[11] * z + m[15];
    const depth = m[2] * x + m[6] * y + m[10] * z + m[14];
    if (!(alpha > 0 && w > 0 && Math.abs(depth) <= w)) return false;

    quad.centerX = ((1 + (m[0] * x + m[4] * y + m[8] * z + m[12]) / w) * this.width) / 2;
    quad.centerY = ((1 - (m[1] * x + m[5] * y + m[9] * z + m[13]) / w) * this.height) / 2;

    const inPixels = batch.sizeUnit === 'pixels';
    const scaleX = (inPixels ? this.pixelRatio : this.unitX / w) / 2;
    const scaleY = (inPixels ? this.pixelRatio : this.unitY / w) / 2;
    const angle = this.clockwise ? batch.rotation[i] : -batch.rotation[i];
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    quad.rightX = cos * batch.width[i] * scaleX;
    quad.rightY = sin * batch.width[i] * scaleY;
    quad.downX = -sin * batch.height[i] * scaleX;
    quad.downY = cos * batch.height[i] * scaleY;

    quad.red = (batch.color[i * 4] / 255) * alpha;
    quad.green = (batch.color[i * 4 + 1] / 255) * alpha;
    quad.blue = (batch.color[i * 4 + 2] / 255) * alpha;
    quad.alpha = alpha;
    return true;
  }
}
