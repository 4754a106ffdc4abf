import type { Instance } from '../../runtime/instance.js';
import type { Transform2D } from './cameras.js';

/** Gives an object's present place in the world: 16 numbers in column-major order, or a 2D engine's matrix. */
export type MatrixSource = () => ArrayLike<number> | Transform2D;

/** An instance that can be attached to an object. */
export interface Attachable extends Instance {
  /** Moves it with `move`, and takes along the particles of a prewarm or a seek that no update has followed. */
  relocate(move: () => void): void;
}

interface Follower {
  readonly handle: WeakRef<Attachable>;
  readonly getMatrix: MatrixSource;
}

const lifted = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

/** A 2D matrix scales z by the mean of its two scales, so that a ball stays round. The result is reused. */
function toMatrix4(matrix: ReturnType<MatrixSource>): ArrayLike<number> {
  if ((matrix as Partial<ArrayLike<number>> | undefined)?.length === 16) return matrix as ArrayLike<number>;
  const { a, b, c, d, tx, ty } = Object(matrix) as Transform2D;
  if (!Number.isFinite(a + b + c + d + tx + ty))
    throw new RangeError(
      "a followed object's matrix must be a list of 16 finite numbers, or have the finite numbers a, b, c, d, tx and ty",
    );
  lifted[0] = a;
  lifted[1] = b;
  lifted[4] = c;
  lifted[5] = d;
  lifted[10] = Math.sqrt(Math.abs(a * d - b * c));
  lifted[12] = tx;
  lifted[13] = ty;
  return lifted;
}

/** Keeps instances on objects. */
export class Followers {
  /** Weak, so that a finished one-shot needs no detaching, while one that is kept for `emit` still follows. */
  private readonly all = new Set<WeakRef<Attachable>>();
  private readonly byInstance = new WeakMap<Attachable, Follower>();

  /** `prepare` is called before matrices are read. While it gives false, every instance stays where it is. */
  constructor(private readonly prepare: () => boolean) {}

  add(instance: Attachable, getMatrix: MatrixSource): () => void {
    const handle = new WeakRef(instance);
    this.all.delete(this.byInstance.get(instance)?.handle as WeakRef<Attachable>);
    this.all.add(handle);
    this.byInstance.set(instance, { handle, getMatrix });
    try {
      instance.relocate(() => this.jump(instance));
    } catch (error) {
      // The caller gets nothing to detach it with, and every update would fail alike.
      this.all.delete(handle);
      throw error;
    }
    return () => void this.all.delete(handle);
  }

  update(): void {
    if (this.all.size === 0 || !this.prepare()) return;
    for (const handle of this.all) {
      const instance = handle.deref();
      if (instance) instance.setMatrix(toMatrix4((this.byInstance.get(instance) as Follower).getMatrix()));
      else this.all.delete(handle);
    }
  }

  /** Gives an attached instance its object's present matrix, and says where the object is. */
  locate(instance: Attachable): [number, number, number] | undefined {
    const follower = this.byInstance.get(instance);
    if (!follower || !this.all.has(follower.handle) || !this.prepare()) return undefined;
    const matrix = toMatrix4(follower.getMatrix());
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
}
