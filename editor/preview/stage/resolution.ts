import type { SpriteBatch } from 'iskra';
import { clamp } from '../../clamp.js';

/** The pixels that a frame may fill: in motion, and once all is at rest. */
const FILL = { slow: { moving: 0.5e6, resting: 40e6 }, fast: { moving: 1e9, resting: 2e9 } };
const SAMPLES = 128;
/** What it costs to clear a picture and hand it over, as a share of filling it once. */
const BLANK_COST = 0.25;
/** Scales are steps of this ratio, so that the canvas is seldom resized. */
const STEP = 2 ** -0.25;
const LEAST_SCALE = 1 / 32;

/** How many times the sprites would cover a picture, whose sides are in CSS pixels. */
export function overdrawOf(
  batches: readonly SpriteBatch[],
  pixelsAUnit: number,
  width: number,
  height: number,
): number {
  let area = 0;
  for (const batch of batches) {
    const scale = batch.sizeUnit === 'pixels' ? 1 : pixelsAUnit;
    const stride = Math.ceil(batch.count / SAMPLES);
    for (let i = 0; i < batch.count; i += stride) {
      const across = Math.min(Math.abs(batch.width[i]) * scale, width);
      area += stride * across * Math.min(Math.abs(batch.height[i]) * scale, height) || 0;
    }
  }
  return area / (width * height);
}

/** Draws with fewer pixels where all of them would take so long that the editor stops answering. */
export class Resolution {
  overdraw = 0;
  /** What is drawn beside the sprites, in the same measure. */
  scenery = 0;
  private scale = 1;

  /** The share of its full width and height for a picture of so many device pixels. */
  scaleFor(pixels: number, isFast: boolean, isResting: boolean): number {
    const allowed = FILL[isFast ? 'fast' : 'slow'][isResting ? 'resting' : 'moving'];
    const exact = Math.sqrt(allowed / (pixels * (this.overdraw + this.scenery + BLANK_COST)));
    const stepped = clamp(STEP ** Math.ceil(Math.log(exact) / Math.log(STEP)), LEAST_SCALE, 1);
    // It rises only with room to spare, or it would flicker between two steps.
    if (isResting || stepped < this.scale || exact * STEP > this.scale / STEP ** 0.5) this.scale = stepped;
    return this.scale;
  }
}
