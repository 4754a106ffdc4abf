// A plane, a box, a sphere or a capsule in one form, for code that needs to know only where its surface lies.
import { abs, add, div, max, mul, sub } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import { transform, transpose } from '../../ir/library/matrix.js';
import { clamp } from '../../ir/library/scalar.js';
import { dot, length, minus, plus, times, ZERO, type Vector } from '../../ir/library/vector.js';
import type { Keys } from '../keys.js';
import type { Value } from '../values/schema.js';
import { poseOf, withMargin, type Pose } from './pose.js';

export type SolidKeys = Partial<
  Record<
    'point' | 'normal' | 'center' | 'rotation' | 'size' | 'radius' | 'height' | 'particleRadius' | 'bounce',
    Value
  >
> & {
  type: string;
  space?: string;
  inside?: boolean;
  kill?: boolean;
};

/** A box, which for a sphere is a point and for a capsule a line, grown by a radius. A plane has only its `facing`. */
export interface Body extends Pose {
  /** Half of each side of that box. */
  readonly core: Vector;
  readonly radius: F32;
  /** A plane's normal, along its own axes. */
  readonly facing?: Vector;
}

/** Its centre is measured from `anchor`. */
export function bodyOf(keys: Keys<SolidKeys>, anchor = ZERO): Body {
  const { type } = keys.config;
  const pose = poseOf(keys, anchor);
  if (type === 'plane') {
    const facing = keys.direction('normal', [0, 1, 0], 'a normal');
    const center = plus(pose.center, times(transform(pose.axes, facing), withMargin(keys, 0)));
    return { ...pose, center, core: ZERO, radius: 0, facing };
  }
  const radius = type === 'box' ? 0 : max(keys.number('radius', type === 'sphere' ? 1 : 0.5), 0);
  const spine = type === 'capsule' ? max(sub(mul(keys.number('height', 2), 0.5), radius), 0) : 0;
  const own =
    type === 'box'
      ? keys.sized('size', [1, 3], [1]).map((x) => withMargin(keys, mul(abs(x), 0.5)))
      : [0, spine, 0];
  return {
    ...pose,
    radius: type === 'box' ? 0 : withMargin(keys, radius),
    core: [0, 1, 2].map((axis) => own[axis] ?? own[0]),
  };
}

const change = (from: F32, to: F32): F32 => (from === to ? 0 : sub(to, from));
const changes = (from: Vector, to: Vector): Vector => from.map((x, i) => change(x, to[i]));

/** The move of a point under the least turn that takes one unit vector to another. */
function turnOf(point: Vector, from: Vector, to: Vector): Vector {
  const [sum, step] = [plus(from, to), changes(from, to)];
  const across = div(dot(point, step), max(add(1, dot(from, to)), 1e-6));
  const along = dot(point, from);
  const tilt = div(dot(step, step), max(mul(add(1, dot(from, to)), 2), 1e-6));
  return minus(times(step, along), times(sum, add(across, mul(along, tilt))));
}

/** The move of a point that keeps its distance from the surface, or within it, its share of the way there. */
function growthOf(point: Vector, from: Body, to: Body): Vector {
  const sides = from.core.map((half, i) => clamp(div(point[i], max(half, 1e-12)), -1, 1));
  const offset = point.map((x, i) => sub(x, mul(sides[i], from.core[i])));
  const swelling = change(from.radius, to.radius);
  return plus(
    changes(from.core, to.core).map((x, i) => mul(x, sides[i])),
    times(offset, swelling === 0 ? 0 : div(swelling, max(length(offset), max(from.radius, 1e-12)))),
  );
}

/** How far a point moves if it goes along with a body. It is made of differences, so it is exactly 0 for one at rest. */
export function shiftOf(point: Vector, from: Body, to: Body): Vector {
  const own = transform(transpose(from.axes), minus(point, from.center));
  const turning = from.axes.map((axis, i) => changes(axis, to.axes[i]));
  const reshaping = from.facing ? turnOf(own, from.facing, to.facing as Vector) : growthOf(own, from, to);
  return plus(changes(from.center, to.center), plus(transform(turning, own), transform(to.axes, reshaping)));
}
