import type { SpriteBatch } from '../batches.js';

/** A particle's colour, premultiplied. With a brightness, red, green and blue may pass alpha, and 1. */
export class Tint {
  red = 1;
  green = 1;
  blue = 1;
  alpha = 1;
  isBright = false;

  read({ color, brightness }: SpriteBatch, i: number): void {
    const gain = brightness ? brightness[i] : 1;
    this.isBright = gain > 1;
    this.alpha = color[i * 4 + 3] / 255;
    // An endless gain would turn black into NaN.
    const scale = (this.isBright ? Math.min(gain, 2 ** 64) * this.alpha : this.alpha) / 255;
    this.red = color[i * 4] * scale;
    this.green = color[i * 4 + 1] * scale;
    this.blue = color[i * 4 + 2] * scale;
  }
}
