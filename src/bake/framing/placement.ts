import type { Camera } from '../../render/camera.js';

export interface Placement {
  /** Where the world's origin lies, in shares of the frame from its top left. */
  readonly pivot: { readonly x: number; readonly y: number };
  /** Across the picture, at the origin's depth. */
  readonly pixelsPerUnit: number;
}

/** A point's x, y and w in clip space. */
export function toClip({ view, projection }: Camera, x: number, y: number, z: number): number[] {
  const seen = [0, 1, 2, 3].map((i) => view[i] * x + view[4 + i] * y + view[8 + i] * z + view[12 + i]);
  return [0, 1, 3].map((row) => seen.reduce((sum, part, i) => sum + projection[4 * i + row] * part, 0));
}

/** Undefined if the origin is behind the camera. */
export function placementOf(camera: Camera, width: number): Placement | undefined {
  const [x, y, w] = toClip(camera, 0, 0, 0);
  if (!(w > 0)) return undefined;
  return {
    pivot: { x: (1 + x / w) / 2, y: (1 - y / w) / 2 },
    pixelsPerUnit: (camera.projection[0] * width) / 2 / w,
  };
}
