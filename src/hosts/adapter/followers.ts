import { Matrix4, type Object3D } from 'three';
import type { Instance } from '../../runtime/instance.js';

/** An instance that can be attached to an object. */
export interface Attachable extends Instance {
  /** Moves it with `move`, and takes along the particles of a prewarm or a seek that no update has followed. */
  relocate(move: () => void): void;
}

interface Follower {
  /** Weak, so that a finished one-shot needs no detaching, while one that is kept for `emit` still follows. */
  readonly instance: WeakRef<Attachable>;
  readonly object: Object3D;
}

const relative = new Matrix4();

/** Keeps instances on objects, in the coordinates of a layer. */
export class Followers {
  private readonly all = new Set<Follower>();
  private readonly byInstance = new WeakMap<Attachable, Follower>();
  private readonly toLayer = new Matrix4();

  constructor(private readonly layer: Object3D) {}

  add(instance: Attachable, object: Object3D): () => void {
    const follower = { instance: new WeakRef(instance), object };
    this.all.delete(this.byInstance.get(instance) as Follower);
    this.all.add(follower);
    this.byInstance.set(instance, follower);
    instance.relocate(() => this.jump(instance));
    return () => void this.all.delete(follower);
  }

  update(): void {
    if (this.all.size === 0 || !this.findLayer()) return;
    for (const follower of this.all) {
      const instance = follower.instance.deref();
      if (instance) instance.setMatrix(this.matrixOf(follower.object));
      else this.all.delete(follower);
    }
  }

  /** Gives an attached instance its object's present matrix, and says where the object is. */
  locate(instance: Attachable): [number, number, number] | undefined {
    const follower = this.byInstance.get(instance);
    if (!follower || !this.all.has(follower) || !this.findLayer()) return undefined;
    const matrix = this.matrixOf(follower.object);
    instance.setMatrix(matrix);
    return [matrix[12], matrix[13], matrix[14]];
  }

  /** Puts an attached instance on its object at once. */
  jump(instance: Attachable): void {
    const position = this.locate(instance);
    if (position) instance.teleport(position);
  }

  clear(): void {
    this.all.clear();
  }

  /** False while the layer is scaled to nothing, and so has no coordinates. */
  private findLayer(): boolean {
    this.layer.updateWorldMatrix(true, false);
    return this.toLayer.copy(this.layer.matrixWorld).invert().determinant() !== 0;
  }

  private matrixOf(object: Object3D): ArrayLike<number> {
    object.updateWorldMatrix(true, false);
    return relative.multiplyMatrices(this.toLayer, object.matrixWorld).elements;
  }
}
