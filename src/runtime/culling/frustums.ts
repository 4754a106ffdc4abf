import { toNonNegative, toPositive } from '../arguments.js';

/** A camera as `draw` and `rasterize` take it, with column-major matrices. */
export interface CullingCamera {
  readonly view: ArrayLike<number>;
  readonly projection: ArrayLike<number>;
  /** As in `draw`. Default: 1. */
  readonly sizeScale?: number | undefined;
  /** The picture's shorter side, in the pixels of `"sizeUnit": "pixels"`. Default: 16, which culls such sprites late. */
  readonly pixels?: number | undefined;
}

/** Each camera takes a matrix from the world to clip space, then `RADIUS_GAIN` for each side, then `PER_PIXEL`. */
const RADIUS_GAIN = 16;
const PER_PIXEL = 22;
const WORDS = 23;
/** A smoothed edge reaches half a pixel further. This is that in clip space, for a picture of 50 pixels. */
const EDGE = 0.02;

function describe(
  { view, projection, sizeScale = 1, pixels = 16 }: CullingCamera,
  words: number[],
  at: number,
): void {
  let total = view?.length === 16 && projection?.length === 16 ? 0 : NaN;
  for (let i = 0; i < 16 && total === 0; i++) {
    let sum = 0;
    for (let k = 0; k < 4; k++) sum += projection[4 * k + (i & 3)] * view[(i & 12) + k];
    total = 0 * (words[at + i] = sum);
  }
  if (total !== 0)
    throw new RangeError('a camera of cullTo needs a view and a projection of 16 finite numbers each');
  toNonNegative('sizeScale', sizeScale);
  // A sprite has its size in view space, so a view that shrinks the world leaves it larger than its box.
  for (let side = 0; side < 6; side++) {
    const sign = side & 1 ? 1 : -1;
    let inView = 0;
    let inWorld = 0;
    for (let i = 0; i < 12; i += 4) {
      inView += (projection[i + 3] + sign * projection[i + (side >> 1)]) ** 2;
      inWorld += (words[at + i + 3] + sign * words[at + i + (side >> 1)]) ** 2;
    }
    words[at + RADIUS_GAIN + side] = Math.max(0, sizeScale * Math.sqrt(inView) - Math.sqrt(inWorld));
  }
  words[at + PER_PIXEL] = 2 / toPositive('pixels', pixels);
}

/** What the cameras of `cullTo` can see. */
export class Frustums {
  /** Counts the changes of the cameras. */
  revision = 0;
  /** Absent while nothing is culled. */
  words: number[] | undefined;

  private spare: number[] = [];

  /** A host calls it in every frame, so it makes no garbage. */
  set(cameras: readonly CullingCamera[] | undefined): void {
    const { spare: words, words: before } = this;
    if (cameras === undefined) return void (this.words = undefined);
    if (!Array.isArray(cameras))
      throw new TypeError('cullTo takes a list of cameras, each with a view and a projection');
    for (let i = 0; i < cameras.length; i++) describe(cameras[i] ?? {}, words, i * WORDS);
    if (words.length > cameras.length * WORDS) words.length = cameras.length * WORDS;
    let isSame = words.length === before?.length;
    for (let i = 0; isSame && i < words.length; i++) isSame = words[i] === before?.[i];
    if (isSame) return;
    this.words = words;
    this.spare = before ?? [];
    this.revision++;
  }

  /** `box` has minus the low end and the high end on each axis, then the greatest radius in units and in pixels. */
  meet(box: Float64Array): boolean {
    const words = this.words as number[];
    if (!(box[0] + box[1] + box[2] + box[3] + box[4] + box[5] + box[7] < Infinity)) return words.length > 0;
    for (let at = 0; at < words.length; at += WORDS) {
      let side = 0;
      for (; side < 6; side++) {
        const row = side >> 1;
        const sign = side & 1 ? 1 : -1;
        const slack = 1 + EDGE + (row < 2 ? box[7] * words[at + PER_PIXEL] : 0);
        let inside = box[6] * words[at + RADIUS_GAIN + side];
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
