import { add, max, sub } from '../../ir/builder.js';
import { isConstant, type F32 } from '../../ir/graph.js';
import { turnedBy } from '../../ir/library/euler.js';
import type { Matrix } from '../../ir/library/matrix.js';
import { minus, type Vector } from '../../ir/library/vector.js';
import { UNIT_AXES } from '../../ir/library/geometry.js';

/** Where a collider stands in its space, and how it is turned about that point. */
export interface Pose {
  readonly center: Vector;
  /** Where its own x, y and z point. */
  readonly axes: Matrix;
  /** Its axes may lie across those of its space. */
  readonly isOblique: boolean;
}

interface PoseKeys {
  readonly config: { readonly type: string };
  vector(key: string): Vector;
}

/** The centre is measured from `anchor`. */
export function poseOf(keys: PoseKeys, anchor: Vector): Pose {
  const center = minus(keys.vector(keys.config.type === 'plane' ? 'point' : 'center'), anchor);
  const angles = keys.vector('rotation');
  const axes = turnedBy(UNIT_AXES, angles);
  const isOblique = !angles.every((degrees) => isConstant(degrees) && degrees % 90 === 0);
  // Quarter turns are exact, so that a wall stays upright and a floor level.
  return {
    center,
    isOblique,
    axes: isOblique ? axes : axes.map((axis) => axis.map((x) => Math.round(x as number) + 0)),
  };
}

interface MarginKeys {
  readonly config: { readonly type: string; readonly inside?: boolean | undefined };
  number(key: 'particleRadius'): F32;
}

/** A body's radius, or half of a side, as the centres of particles meet it. */
export function withMargin(keys: MarginKeys, reach: F32): F32 {
  const margin = max(keys.number('particleRadius'), 0);
  if (margin === 0) return reach;
  return keys.config.inside ? max(sub(reach, margin), 0) : add(reach, margin);
}
