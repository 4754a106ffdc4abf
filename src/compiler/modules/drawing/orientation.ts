import { abs, add, less, mul } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import { mix, radians } from '../../ir/library/scalar.js';
import { cos, sin } from '../../ir/library/trigonometry.js';
import {
  choose,
  cross,
  minus,
  normalize,
  plus,
  rotate,
  times,
  type Vector,
} from '../../ir/library/vector.js';
import type { Value } from '../values/schema.js';
import type { Keys } from '../keys.js';
import { onSphere } from '../shapes/shape.js';

/** The unit axes of a quad that has its own place in 3D, in the effect's frame. `rotation` is in degrees. */
export function lowerOrientation(
  keys: Keys<{ normal?: Value; tumble?: Value }>,
  age: F32,
  rotation: F32,
): { right: Vector; up: Vector } {
  const normal = keys.direction('normal', [0, 0, 1], 'a normal');
  // The top points up, or where the quad lies flat, away from a viewer on +z.
  const right = normalize(
    cross(choose(less(abs(normal[1]), 0.999), [0, 1, 0], times([0, 0, -1], normal[1])), normal),
  );
  const up = cross(normal, right);
  const [c, s] = [cos(radians(rotation)), sin(radians(rotation))];
  const axes = { right: plus(times(right, c), times(up, s)), up: minus(times(up, c), times(right, s)) };
  if (keys.config.tumble === undefined) return axes;

  const axis = onSphere(mix(-1, 1, keys.random('axis height')), keys.random('axis turn'));
  const half = add(mul(keys.random('start'), Math.PI), mul(radians(keys.number('tumble')), mul(age, 0.5)));
  const turn = [...times(axis, sin(half)), cos(half)];
  return { right: rotate(turn, axes.right), up: rotate(turn, axes.up) };
}
