import type { Object3D } from 'three';

/** What is being rendered when `object` is drawn. */
export function rootOf(object: Object3D): Object3D {
  while (object.parent) object = object.parent;
  return object;
}
