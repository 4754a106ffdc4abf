import type { Camera } from '../camera.js';
import type { SpriteBatch, Vectors } from '../batches.js';

export interface DrawOptions {
  /** Device pixels to a CSS pixel, for sizes in `'pixels'`. 1 by default. */
  readonly pixelRatio?: number;
  /** The world's +y runs down the picture, so a positive rotation is clockwise. */
  readonly yDown?: boolean;
}

/** Takes one particle at a time from the world to device pixels, y down. */
export class Projector {
  /** Where the particle is. */
  x = 0;
  y = 0;
  /** Pixels to a unit of its size. */
  scaleX = 0;
  scaleY = 0;
  /** The result of `carry`. */
  vectorX = 0;
  vectorY = 0;
  yDown = false;

  private readonly worldToClip = new Float64Array(16);
  private w = 0;
  /** Pixels to a world unit where clip w is 1. */
  private unitX = 0;
  private unitY = 0;
  private pixelRatio = 1;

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
    this.yDown = yDown;
  }

  /** Moves to particle `i`. False if it is outside the camera's depth range. */
  project(batch: SpriteBatch, i: number): boolean {
    const m = this.worldToClip;
    const x = batch.x[i];
    const y = batch.y[i];
    const z = batch.z[i];
    const w = (this.w = m[3] * x + m[7] * y + m[11] * z + m[15]);
    const depth = m[2] * x + m[6] * y + m[10] * z + m[14];
    if (!(w > 0 && Math.abs(depth) <= w)) return false;

    this.x = ((1 + (m[0] * x + m[4] * y + m[8] * z + m[12]) / w) * this.width) / 2;
    this.y = ((1 - (m[1] * x + m[5] * y + m[9] * z + m[13]) / w) * this.height) / 2;
    const inPixels = batch.sizeUnit === 'pixels';
    this.scaleX = inPixels ? this.pixelRatio : this.unitX / w;
    this.scaleY = inPixels ? this.pixelRatio : this.unitY / w;
    return true;
  }

  /** Finds how fast the particle would cross the picture with vector `i` as its velocity. */
  carry(vectors: Vectors, i: number): void {
    const m = this.worldToClip;
    const x = vectors.x[i];
    const y = vectors.y[i];
    const z = vectors.z[i];
    const halfWidth = this.width / 2;
    const halfHeight = this.height / 2;
    // Under perspective, what recedes also drifts towards the vanishing point.
    const receding = m[3] * x + m[7] * y + m[11] * z;
    this.vectorX = ((m[0] * x + m[4] * y + m[8] * z) * halfWidth - (this.x - halfWidth) * receding) / this.w;
    this.vectorY =
      (-(m[1] * x + m[5] * y + m[9] * z) * halfHeight - (this.y - halfHeight) * receding) / this.w;
  }
}
