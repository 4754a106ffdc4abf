import { finiteNumbers, toNonNegative, toPositive } from './arguments.js';

/** A camera as `draw` and `rasterize` take it, with column-major matrices. */
export interface CullingCamera {
  readonly view: ArrayLike<number>;
  readonly projection: ArrayLike<number>;
  /** As in `draw`. Default: 1. */
  readonly sizeScale?: number;
  /** The picture's shorter side, in the pixels of `"sizeUnit": "pixels"`. Default: 16, which culls such sprites late. */
  readonly pixels?: number;
}

/** Each camera takes a matrix from the world to clip space, then `RADIUS_GAIN` for each axis, then `PER_PIXEL`. */
const RADIUS_GAIN = 16;
const PER_PIXEL = 19;
const WORDS = 20;
/** A smoothed edge reaches half a pixel further. This is that in clip space, for a picture of 50 pixels. */
const EDGE = 0.02;

/** What the cameras of `cullTo` can see. */
export class Frustums {
  /** Counts the changes of the cameras. */
  revision = 0;
  /** Absent while nothing is culled. */
  words: number[] | undefined;

  set(cameras: readonly CullingCamera[] | undefined): void {
    if (cameras !== undefined && !Array.isArray(cameras))
      throw new TypeError('cullTo takes a list of cameras, each with a view and a projection');
    const words = cameras?.flatMap((camera: CullingCamera) => {
      const view = finiteNumbers("a camera's view", camera?.view, 16);
      const projection = finiteNumbers("a camera's projection", camera.projection, 16);
      const sizeScale = toNonNegative('sizeScale', camera.sizeScale ?? 1);
      const clip = view.map((_, i) =>
        [0, 1, 2, 3].reduce((sum, k) => sum + projection[4 * k + (i % 4)] * view[i - (i % 4) + k], 0),
      );
      // A sprite has its size in view space, so a view that shrinks the world leaves it larger than its box.
      const lengthOf = (m: number[], row: number): number => Math.hypot(m[row], m[row + 4], m[row + 8]);
      const gains = [0, 1, 2].map((row) =>
        [row, 3].reduce(
          (sum, i) => sum + Math.max(0, sizeScale * lengthOf(projection, i) - lengthOf(clip, i)),
          0,
        ),
      );
      return [...clip, ...gains, 2 / toPositive('pixels', camera.pixels ?? 16)];
    });
    if (words?.length !== this.words?.length || words?.some((x, i) => x !== this.words?.[i])) this.revision++;
    this.words = words;
  }

  /** `box` has minus the low end and the high end on each axis, then the greatest radius in units and in pixels. */
  meet(box: Float64Array): boolean {
    const words = this.words as number[];
    for (let at = 0; at < words.length; at += WORDS) {
      let side = 0;
      for (; side < 6; side++) {
        const row = side >> 1;
        const sign = side & 1 ? 1 : -1;
        const slack = 1 + EDGE + (row < 2 ? box[7] * words[at + PER_PIXEL] : 0);
        let inside = box[6] * words[at + RADIUS_GAIN + row];
        for (let i = 0; i < 4; i++) {
          const factor = slack * words[at + 4 * i + 3] + sign * words[at + 4 * i + row];
          inside += i > 2 ? factor : factor > 0 ? factor * box[2 * i + 1] : -factor * box[2 * i];
        }
        if (inside < 0) break;
      }
      if (side > 5) return true;
    }
    return false;
  }
}
