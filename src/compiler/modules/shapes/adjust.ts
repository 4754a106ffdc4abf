import { add, div, equal, less, max, mul, neg, select } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import { transform } from '../../ir/library/matrix.js';
import { mix, radians } from '../../ir/library/scalar.js';
import { onSphere } from '../../ir/library/sphere.js';
import { cos } from '../../ir/library/trigonometry.js';
import { choose, dot, normalize, plus, ZERO, type Vector } from '../../ir/library/vector.js';
import { bounded } from '../../ir/bounds.js';
import type { Keys } from '../keys.js';
import type { Shaped } from '../schema.js';
import { axesOf, poseOf, scalesOf } from '../transform.js';
import type { ADJUSTING_KEYS } from './adjusting-keys.js';

interface Ray {
  readonly point: Vector;
  readonly direction: Vector;
}

/** A unit vector some share of the way to another. Where they cancel, the first stays. */
function leaned(from: Vector, to: Vector, share: F32): Vector {
  if (share === 0) return from;
  const mixed = from.map((x, axis) => mix(x, to[axis], share));
  return choose(equal(dot(mixed, mixed), 0), from, normalize(mixed));
}

/** Turns a vector as +y must be turned to point along the unit vector `up`, by the frame of Duff and others. */
function about([x, y, z]: Vector, vector: Vector): Vector {
  const sign = select(less(y, 0), -1, 1);
  const a = div(-1, add(sign, y));
  const b = mul(mul(x, z), a);
  const first = [add(1, mul(mul(sign, mul(x, x)), a)), neg(mul(sign, x)), mul(sign, b)];
  const second = [b, neg(z), add(sign, mul(mul(z, z), a))];
  return transform([first, [x, y, z], second], vector).map((part) => bounded(part, [-1, 1]));
}

/** What the keys that every shape has make of its start. */
export function adjusted(start: Ray, keys: Keys<Shaped<typeof ADJUSTING_KEYS>>): Ray {
  const share = (key: 'outward' | 'randomDirection'): F32 => max(keys.numberUpTo(key, 1), 0);
  const inCap = (label: string, lowest: F32): Vector =>
    onSphere(mix(1, lowest, keys.random(`${label}Tilt`)), keys.random(`${label}Heading`));
  const { point } = start;
  let direction = leaned(start.direction, normalize(point), share('outward'));
  direction = leaned(direction, inCap('random', -1), share('randomDirection'));
  const spread = max(keys.numberUpTo('spread', 180), -180);
  if (spread !== 0) direction = about(direction, inCap('spread', cos(radians(spread))));

  const given = keys.config.transform;
  if (!given) return { point, direction };
  const scales = scalesOf(given);
  const turned = transform(poseOf(given).basis, direction);
  const isRigid = scales.every((x) => x !== 0 && Math.abs(x) === Math.abs(scales[0]));
  return {
    point: plus(transform(axesOf(given, scales), point), given.position ?? ZERO),
    direction: isRigid ? turned : normalize(turned),
  };
}
