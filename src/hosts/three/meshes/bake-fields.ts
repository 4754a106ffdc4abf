import type { Object3D } from 'three';
import type { DistanceFieldOptions } from '../../../fields/baking/distance-field.js';
import type { HeightfieldOptions } from '../../../fields/baking/heightfield.js';
import type { Field } from '../../../fields/field.js';
import { trianglesOf } from './object-triangles.js';

/** A field for the collider `sdf`, in world coordinates, from the visible meshes of an object as they stand now. */
export async function createDistanceField(
  object: Object3D,
  options: DistanceFieldOptions = {},
): Promise<Field> {
  const triangles = trianglesOf(object);
  return (await import('../../../fields/baking/distance-field.js')).bakeDistanceField(triangles, options);
}

/** A field for the collider `heightfield`, in world coordinates: the highest of an object's visible meshes. */
export async function createHeightfield(object: Object3D, options: HeightfieldOptions = {}): Promise<Field> {
  const triangles = trianglesOf(object);
  return (await import('../../../fields/baking/heightfield.js')).bakeHeightfield(triangles, options);
}

export type { DistanceFieldOptions, HeightfieldOptions };
