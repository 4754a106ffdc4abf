import { cross, minus, pointAt, unit } from '../../math/vector.js';
import { figure } from '../../messages/wording.js';

/** Nine numbers for each triangle, in world coordinates. Seen from its front, the corners run anticlockwise. */
export type Triangles = Float32Array;

const MAX_BAKED_TRIANGLES = 2_000_000;

/** Gathers the triangles of a model's parts. */
export class TriangleList {
  private readonly numbers: Float32Array;
  private length = 0;

  constructor(most: number) {
    if (most > MAX_BAKED_TRIANGLES)
      throw new RangeError(
        `the model has ${figure(most)} triangles; the limit for a field is ${figure(MAX_BAKED_TRIANGLES)}`,
      );
    this.numbers = new Float32Array(9 * most);
  }

  /** `points` has three numbers for each vertex. A part that `isFlipped` shows the other side of each triangle. */
  add(name: string, points: ArrayLike<number>, indices: ArrayLike<number>, isFlipped: boolean): void {
    const { numbers } = this;
    for (let first = 0; first + 2 < indices.length; first += 3) {
      for (let corner = 0; corner < 3; corner++) {
        const vertex = indices[first + (isFlipped ? 2 - corner : corner)];
        for (let axis = 0; axis < 3; axis++) {
          const value = Math.fround(points[3 * vertex + axis]);
          if (!Number.isFinite(value))
            throw new RangeError(`${name} has no finite position for vertex ${vertex}`);
          numbers[this.length++] = value;
        }
      }
    }
  }

  get triangles(): Triangles {
    if (this.length === 0) throw new RangeError('the model has no visible triangles to make a field from');
    return this.numbers.subarray(0, this.length);
  }
}

export function boundsOf(triangles: Triangles): { min: number[]; max: number[] } {
  const [min, max] = [Infinity, -Infinity].map((end) => [end, end, end]);
  for (let at = 0; at < triangles.length; at++) {
    min[at % 3] = Math.min(min[at % 3], triangles[at]);
    max[at % 3] = Math.max(max[at % 3], triangles[at]);
  }
  return { min, max };
}

export const centroidOf = (triangles: Triangles, triangle: number): number[] =>
  [0, 1, 2].map((axis) => {
    const at = 9 * triangle + axis;
    return (triangles[at] + triangles[at + 3] + triangles[at + 6]) / 3;
  });

/** A unit vector, or zero for a triangle with no area. */
export function normalOf(triangles: Triangles, triangle: number): number[] {
  const [a, b, c] = [0, 1, 2].map((corner) => pointAt(triangles, 3 * triangle + corner));
  return unit(cross(minus(b, a), minus(c, a)));
}
