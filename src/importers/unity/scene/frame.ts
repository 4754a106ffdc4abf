import type { Value } from '../../../compiler/modules/values/schema.js';
import type { Vector3 } from '../../../math/basis.js';
import { compose, invert, type Matrix, multiply, transformVector } from '../../../math/matrix.js';
import { unit } from '../../../math/vector.js';
import { decompose, transformKey } from '../../shared/transform.js';
import { product } from '../../shared/values.js';
import type { Node } from './hierarchy.js';

export const scaling = (factors: readonly number[]): Matrix => compose(undefined, undefined, factors);

/** From Unity's left-handed axes to Iskra's. */
export const MIRROR = scaling([1, 1, -1]);
/** So is this, which trades y and z. Unity emits along z, and Iskra along y. */
export const SWAP: Matrix = [1, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1];

export const rounded = (vector: readonly number[]): Vector3 =>
  vector.map((x) => Number(x.toFixed(5)) || 0) as Vector3;

/** The axes of one emitter. */
export class Frame {
  /** From the emitter's axes to the effect's. */
  readonly matrix: Matrix;
  /** From the system's own axes in Unity to the emitter's. */
  readonly basis: Matrix;
  /** The scale that acts on start points alone. */
  readonly shapeScale: Matrix;
  /** What the emitter's `transform` multiplies sizes and the world's forces by. */
  readonly scale: number;

  constructor(
    node: Node,
    mode: 'hierarchy' | 'local' | 'shape',
    /** From Unity's world to the effect. */
    readonly toEffect: Matrix,
    /** A mesh or a quad has its own axes, which must stay those of the emitter. */
    keepsAxes: boolean,
  ) {
    const unturned = multiply(invert(node.rotation), node.matrix);
    const inherited = [unturned[0], unturned[5], unturned[10]];
    const scale = { hierarchy: inherited, local: node.localScale, shape: [1, 1, 1] }[mode];
    const placed = multiply(toEffect, compose(node.matrix.slice(12, 15)), node.rotation, scaling(scale));
    // Unity's usual system is turned to emit upwards, which then needs no rotation at all.
    const isUpright = !keepsAxes && !transformKey(multiply(placed, SWAP))?.rotation;
    this.basis = isUpright ? SWAP : MIRROR;
    this.matrix = multiply(placed, this.basis);
    this.shapeScale = scaling(mode === 'shape' ? inherited : [1, 1, 1]);
    this.scale = Math.max(...decompose(this.matrix).scale.map(Math.abs)) || 1;
  }

  /** A vector along the system's own axes. */
  local([x, y, z]: readonly Value[]): Value[] {
    return this.basis === SWAP ? [x, z, y] : [x, y, product(z, -1)];
  }

  /** A force or a velocity along the world's axes, which Unity does not scale. */
  world(vector: readonly Value[]): Value[] {
    return vector.map((part, i) => product(part, (i === 2 ? -1 : 1) / this.scale));
  }

  /** One of the effect's directions, in the emitter's axes. */
  direction(inEffect: readonly number[]): Vector3 {
    return rounded(unit(transformVector(invert(this.matrix), inEffect)));
  }

  /** From another game object's own axes in Unity to the emitter's. */
  from(node: Node): Matrix {
    return multiply(invert(this.matrix), this.toEffect, node.matrix);
  }
}
