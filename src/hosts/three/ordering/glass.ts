import { Matrix4, Ray, Vector3, type Box3, type Camera, type Mesh, type Object3D } from 'three';
import { FOOTPRINT_WORDS, meet, Projector } from './footprint.js';
import type { RenderItem } from '../internals.js';

/** How an instance lies to the scene's transmissive objects. */
export const Behind = {
  nothing: 0,
  /** It goes into the picture that they show. Their depth hides it when it is drawn again, in its turn. */
  depthOfGlass: 1,
  /** It goes into that picture, and has to be drawn before them. */
  glass: 2,
} as const;

const projector = new Projector();
const toObject = new Matrix4();
const ray = new Ray();
const [point, hit] = [new Vector3(), new Vector3()];

/** The transmissive objects of one render. They show only what was drawn before all transparent objects. */
export class Glass {
  readonly items: RenderItem[] = [];
  private footprints = new Float64Array();
  private readonly depths: number[] = [];

  /** With `hasOwnPass`, as on `WebGLRenderer`, what they show is drawn into a target of its own. */
  constructor(readonly hasOwnPass: boolean) {}

  aim(camera: Camera): void {
    const { items, depths } = this;
    if (this.footprints.length < items.length * FOOTPRINT_WORDS)
      this.footprints = new Float64Array(2 * items.length * FOOTPRINT_WORDS);
    for (let i = 0; i < items.length; i++)
      depths[i] = projector.projectObject(camera, items[i].object, this.footprints, i * FOOTPRINT_WORDS);
  }

  /** One of `Behind`, for an instance at `place` in the layer, and with the footprint at `at`. */
  judge(camera: Camera, layer: Object3D, place: Vector3, footprints: Float64Array, at: number): number {
    let found: number = Behind.nothing;
    for (let i = 0; i < this.items.length; i++) {
      const { object, material } = this.items[i];
      if (!meet(footprints, at, this.footprints, i * FOOTPRINT_WORDS)) continue;
      point.copy(place).applyMatrix4(layer.matrixWorld).applyMatrix4(camera.matrixWorldInverse);
      if (!isHidden(camera, object as Mesh, this.depths[i])) continue;
      if (this.hasOwnPass && material.depthWrite) found = Behind.depthOfGlass;
      else if (material.depthWrite || layer.renderOrder <= object.renderOrder) return Behind.glass;
    }
    return found;
  }
}

/** Whether `point` is behind the object's box or in it, as a flame is in a lantern. Beside the box, its middle decides. */
function isHidden(camera: Camera, { geometry, matrixWorld }: Mesh, middle: number): boolean {
  const isFarther = point.z < middle;
  if (!geometry.boundingBox) geometry.computeBoundingBox();
  toObject.multiplyMatrices(camera.matrixWorldInverse, matrixWorld).invert();
  const isParallel = camera.projectionMatrix.elements[11] === 0;
  ray.origin.set(isParallel ? point.x : 0, isParallel ? point.y : 0, 0).applyMatrix4(toObject);
  ray.lookAt(point.applyMatrix4(toObject));
  if (!ray.intersectBox(geometry.boundingBox as Box3, hit)) return isFarther;
  return hit.distanceToSquared(ray.origin) < point.distanceToSquared(ray.origin);
}
