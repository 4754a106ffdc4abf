import type { Point } from '../math/vector.js';
import { figure } from '../messages/wording.js';
import { MAX_TRIANGLES } from '../plan/limits.js';
import type { Pixels } from '../render/batches.js';
import type { MeshSource } from '../runtime/load-options.js';

/** Triangles with one material, as a reader finds them. Nothing in it has been checked. */
export interface Part extends MeshSource {
  /** sRGB with alpha, for all of its vertices. */
  readonly tint?: readonly number[];
  readonly image?: Pixels;
  /** Default: if its uv leave the image. */
  readonly isTiled?: boolean;
  /** The one that its joints are in, with 16 numbers for each. All parts of a mesh have the same. */
  readonly pose?: ArrayLike<number>;
  /** The column-major matrix that places a vertex. */
  matrixAt?(vertex: number): readonly number[];
}

/** How a reader gets the files that a mesh names. Without `image`, it leaves the materials out. */
export interface Companions {
  bytes(path: string): Promise<Uint8Array>;
  image?(label: string, bytes: () => Uint8Array | Promise<Uint8Array>): Promise<Pixels>;
  warn(message: string): void;
}

/** `key` is a mesh's name with its prefix: see plan/models.ts. */
export const hasMaterials = (key: string): boolean => /^(mesh|surface):/.test(key);

export function checkTriangles(count: number): void {
  if (count > MAX_TRIANGLES)
    throw new Error(`it has ${figure(Math.floor(count))} triangles; the limit is ${figure(MAX_TRIANGLES)}`);
}

export const toSrgb = (light: number): number =>
  light <= 0.0031308 ? light * 12.92 : light === 1 ? 1 : 1.055 * light ** (1 / 2.4) - 0.055;

/** A normal of length 1. One with no length faces +z. */
export function normalize([x, y, z]: Point): Point {
  const length = Math.sqrt(x * x + y * y + z * z);
  return length ? [x / length, y / length, z / length] : [0, 0, 1];
}
