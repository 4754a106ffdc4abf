import { FAR } from '../plan/limits.js';
import type { Camera } from './camera.js';

export function areFinite(values: ArrayLike<number> | undefined, length: number): boolean {
  if (values?.length !== length) return false;
  for (let i = 0; i < length; i++) if (!Number.isFinite(values[i])) return false;
  return true;
}

export function checkMatrices({ view, projection }: Camera): void {
  if (!areFinite(view, 16) || !areFinite(projection, 16))
    throw new RangeError("a camera's view and projection need 16 finite numbers each");
}

/**
 * A camera that measures the world from `eye`, a point close to it. Far from the origin, an f32 holds no fine position,
 * but it does hold the distance from there. For most cameras `eye` is 0, and the matrices are as they were given.
 */
export class RecenteredCamera implements Camera {
  readonly view = new Float64Array(16);
  readonly projection = new Float64Array(16);
  readonly eye = new Float32Array(3);

  aim({ view: v, projection: p }: Camera): this {
    const { view, projection, eye } = this;
    view.set(v);
    projection.set(p);
    // A 2D host's camera has its place in the projection. That moves to the view.
    const area = p[0] * p[5] - p[1] * p[4];
    const x = (p[4] * p[13] - p[5] * p[12]) / area;
    const y = (p[1] * p[12] - p[0] * p[13]) / area;
    for (let axis = 0, at = 0; axis < 3; axis++, at += 4) {
      // The view's axes are taken as square to each other: any other eye gives the same picture, only less fine.
      const place =
        (v[at] * (x - v[12]) + v[at + 1] * (y - v[13]) - v[at + 2] * v[14]) /
        (v[at] ** 2 + v[at + 1] ** 2 + v[at + 2] ** 2);
      eye[axis] = Math.abs(place) > FAR ? place : 0;
    }
    if (eye[0] || eye[1] || eye[2]) {
      for (let row = 0; row < 4; row++) {
        view[12 + row] += v[row] * eye[0] + v[4 + row] * eye[1] + v[8 + row] * eye[2];
        projection[12 + row] += p[row] * x + p[4 + row] * y;
      }
      view[12] -= x;
      view[13] -= y;
    }
    return this;
  }
}
