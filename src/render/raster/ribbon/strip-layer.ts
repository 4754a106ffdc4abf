import type { Blend } from '../../batches.js';
import { blendBrightRow, blendRow } from '../blend.js';
import { Coverage } from '../coverage.js';
import { Tint } from '../tint.js';

/** Floats to an entry: premultiplied RGBA times area, and the area. */
const SUMS = 5;
/** Integers to an entry: its pixel, and the last segment that touched it. */
const MARKS = 2;

/**
 * Holds a strip's pixels back from the picture. Segments in a row each cover a part of the pixels at their
 * joint; blended one by one they would leave a seam, so their parts are summed and blended once. A strip
 * that leaves a pixel and comes back crosses itself, and blends there again.
 */
export class StripLayer {
  /** For each pixel, one more than the number of its entry, or 0. */
  private readonly entryAt: Int32Array;
  private sums = new Float32Array(1024 * SUMS);
  private marks = new Int32Array(1024 * MARKS);
  private count = 0;
  private segment = 0;
  private blend: Blend = 'alpha';
  private isBright = false;
  // A row of one pixel, in the form that blending takes.
  private readonly color = new Float32Array(4);
  private readonly onePixel = new Coverage(1, 1);
  private readonly white = new Tint();

  constructor(
    private readonly target: Float32Array,
    pixels: number,
  ) {
    this.entryAt = new Int32Array(pixels);
    this.onePixel.right = 1;
    this.onePixel.areas[0] = 1;
  }

  open(blend: Blend, isBright: boolean): void {
    this.blend = blend;
    this.isBright = isBright;
  }

  nextSegment(): void {
    this.segment++;
  }

  add(pixel: number, color: Float32Array, area: number): void {
    let entry = this.entryAt[pixel] - 1;
    if (entry < 0) entry = this.create(pixel);
    else if (this.marks[entry * MARKS + 1] !== this.segment - 1) this.release(entry);
    const { sums } = this;
    for (let c = 0; c < 4; c++) sums[entry * SUMS + c] += color[c];
    sums[entry * SUMS + 4] += area;
    this.marks[entry * MARKS + 1] = this.segment;
  }

  /** Ends the strip. */
  flush(): void {
    for (let entry = 0; entry < this.count; entry++) {
      this.release(entry);
      this.entryAt[this.marks[entry * MARKS]] = 0;
    }
    this.count = this.segment = 0;
  }

  private create(pixel: number): number {
    const { sums, marks } = this;
    if (this.count * MARKS === marks.length) {
      (this.sums = new Float32Array(sums.length * 2)).set(sums);
      (this.marks = new Int32Array(marks.length * 2)).set(marks);
    }
    this.marks[this.count * MARKS] = pixel;
    this.entryAt[pixel] = this.count + 1;
    return this.count++;
  }

  /** Blends an entry into the picture, and empties it. */
  private release(entry: number): void {
    const { sums, color, blend, target, white, onePixel } = this;
    const at = entry * SUMS;
    // Where a bend folds the strip over itself, its layers count as one.
    const scale = 1 / Math.max(1, sums[at + 4]);
    for (let c = 0; c < 4; c++) {
      color[c] = sums[at + c] * scale;
      sums[at + c] = 0;
    }
    sums[at + 4] = 0;
    const start = this.marks[entry * MARKS] * 4;
    if (this.isBright) blendBrightRow(blend, target, start, color, white, onePixel);
    else blendRow(blend, target, start, color, white, onePixel);
  }
}
