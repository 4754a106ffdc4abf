import { abs, add, div, less, max, min, mul, neg, select, sub } from '../builder.js';
import type { F32 } from '../graph.js';
import { exp, log } from './exponential.js';

/** The speed gained and the way made, from rest, for each unit of the first acceleration. */
export interface Response {
  readonly speed: F32;
  readonly way: F32;
}

const DOUBLINGS = 4;

/** Of a damped spring. A short step of Radau's rule, which is stable at any stiffness, is doubled up to `time`. */
export function springResponse(damping: F32, spring: F32, time: F32): Response {
  const h = mul(time, 2 ** -DOUBLINGS);
  const [a, b] = [mul(damping, h), mul(spring, mul(h, h))];
  const [alpha, beta, gamma] = [sub(1, mul(b, 1 / 6)), add(2 / 3, mul(a, 1 / 6)), add(a, mul(b, 2 / 3))];
  const scale = div(h, add(mul(alpha, alpha), mul(beta, gamma)));
  let speed = mul(add(alpha, mul(gamma, 1 / 6)), scale);
  let way = mul(sub(beta, mul(alpha, 1 / 6)), mul(scale, h));
  for (let i = 0; i < DOUBLINGS; i++) {
    const held = sub(2, mul(spring, way));
    [speed, way] = [
      mul(speed, sub(sub(held, mul(spring, way)), mul(damping, speed))),
      add(mul(way, held), mul(speed, speed)),
    ];
  }
  return { speed, way };
}

/** The closed form divides by the power's distance from 0 and from 1, so it keeps this far from both. */
const MARGIN = 0.002;

/** Of a damping that goes as the speed to some `power`: -1 for dry friction, 0 for linear drag, 1 for quadratic. */
export function brakeResponse(damping: F32, power: F32, time: F32): Response {
  const p = [0, 1].reduce<F32>((x, pole) => select(less(abs(sub(x, pole)), MARGIN), pole - MARGIN, x), power);
  const z = mul(damping, time);
  const base = max(add(1, mul(p, z)), 1e-12);
  const decay = exp(neg(div(log(base), p)));
  const inverse = div(1, damping);
  const travel = min(div(mul(sub(1, mul(base, decay)), inverse), sub(1, p)), time);
  // Faint damping would lose its digits above.
  const isFaint = less(z, 0.05);
  return {
    speed: select(isFaint, mul(time, sub(1, mul(z, 0.5))), mul(sub(1, decay), inverse)),
    way: select(isFaint, mul(mul(time, time), 0.5), mul(sub(time, travel), inverse)),
  };
}
