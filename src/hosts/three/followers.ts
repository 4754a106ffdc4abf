import { Matrix4, Quaternion, Vector3, type Object3D } from 'three';
import type { Instance } from '../../runtime/instance.js';

interface Follower {
  /** Weak, so that a finished one-shot needs no detaching, while one that is kept for `emit` still follows. */
  readonly instance: WeakRef<Instance>;
  readonly object: Object3D;
  readonly scale: number;
}

/** An instance's scale must be above 0, and an object's may be animated down to it. */
const LEAST_SCALE = 1e-6;

const [relative, position, rotation, stretch] = [
  new Matrix4(),
  new Vector3(),
  new Quaternion(),
  new Vector3(),
];

/** Keeps instances on objects, in the coordinates of a layer. */
export class Followers {
  private readonly all = new Set<Follower>();
  private readonly byInstance = new WeakMap<Instance, Follower>();
  private readonly toLayer = new Matrix4();

  constructor(private readonly layer: Object3D) {}

  add(instance: Instance, object: Object3D, scale: number): () => void {
    const follower = { instance: new WeakRef(instance), object, scale };
    if (this.findLayer()) this.place(instance, follower, 'teleport');
    this.all.delete(this.byInstance.get(instance) as Follower);
    this.all.add(follower);
    this.byInstance.set(instance, follower);
    return () => void this.all.delete(follower);
  }

  update(): void {
    if (this.all.size === 0 || !this.findLayer()) return;
    for (const follower of this.all) {
      const instance = follower.instance.deref();
      if (instance) this.place(instance, follower, 'moveTo');
      else this.all.delete(follower);
    }
  }

  clear(): void {
    this.all.clear();
  }

  /** False while the layer is scaled to nothing, and so has no coordinates. */
  private findLayer(): boolean {
    this.layer.updateWorldMatrix(true, false);
    return this.toLayer.copy(this.layer.matrixWorld).invert().determinant() !== 0;
  }

  private place(instance: Instance, { object, scale }: Follower, move: 'teleport' | 'moveTo'): void {
    object.updateWorldMatrix(true, false);
    relative.multiplyMatrices(this.toLayer, object.matrixWorld).decompose(position, rotation, stretch);
    instance[move](position.toArray());
    if (relative.determinant() !== 0) instance.rotateTo(rotation.toArray());
    instance.setScale(scale * Math.max(relative.getMaxScaleOnAxis(), LEAST_SCALE));
  }
}
