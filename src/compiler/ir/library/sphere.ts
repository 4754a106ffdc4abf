import { max, mul, sqrt, sub } from '../builder.js';
import type { F32 } from '../graph.js';
import { cos, sin } from './trigonometry.js';
import type { Vector } from './vector.js';

/** The point on the unit circle after a share of a whole turn. */
export function around(turns: F32): [x: F32, y: F32] {
  const angle = mul(turns, 2 * Math.PI);
  return [cos(angle), sin(angle)];
}

/** The unit vector with height `y`. By Archimedes, uniform heights and turns are uniform over the sphere. */
export function onSphere(y: F32, turns: F32): Vector {
  const radius = sqrt(max(sub(1, mul(y, y)), 0));
  const [x, z] = around(turns);
  return [mul(x, radius), y, mul(z, radius)];
}
