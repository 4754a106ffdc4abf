// The parts of an effect file that converters build.
import type { DrawFile } from '../../compiler/schema/draw.js';
import type { EmitterFile } from '../../compiler/schema/emitter.js';

export type Spawn = NonNullable<EmitterFile['spawn']>;
export type Burst = NonNullable<Spawn['bursts']>[number];
export type Shape = NonNullable<EmitterFile['shape']>;
export type Force = NonNullable<EmitterFile['forces']>[number];
export type Collider = NonNullable<EmitterFile['colliders']>[number];
export type Blend = NonNullable<DrawFile['blend']>;
export type Flipbook = NonNullable<DrawFile['flipbook']>;
export type MaterialModule = NonNullable<DrawFile['material']>[number];

/** A mesh as a converter reads or makes it. Triangles are counter-clockwise. */
export interface Geometry {
  positions: number[];
  indices?: number[];
  normals?: number[];
  uvs?: number[];
  colors?: number[];
}
