import { abs, add, div, less, max, mul, neg, select, sub } from '../builder.js';
import { isConstant, type Bool, type F32 } from '../graph.js';
import { exp, exp2InRange } from './exponential.js';
import { factorial, polynomial, series } from './scalar.js';
import { choose, plus, times, type Vector } from './vector.js';

export interface Motion {
  readonly position: Vector;
  readonly velocity: Vector;
}

/** Motion under constant acceleration and linear drag, which has an exact solution. */
export interface Arc extends Motion {
  readonly acceleration: Vector;
  readonly drag: F32;
}

/** After a time t: v = v₀·decay + a·travel, and p = p₀ + v₀·travel + a·fall. */
interface Weights {
  readonly decay: F32;
  readonly travel: F32;
  readonly fall: F32;
}

/** Up to this drag × time the exponential form loses digits to cancellation, and a series takes over. */
const SERIES_LIMIT = 0.5;

function bySeries(drag: F32, time: F32, reach: number): Weights {
  let terms = 1;
  while (reach ** terms / factorial(terms + 2) > 1e-8) terms++;
  const coefficients = series(terms, (n) => (-1) ** n / factorial(n + 2));
  const fall = mul(mul(time, time), polynomial(mul(drag, time), coefficients));
  const travel = sub(time, mul(drag, fall));
  return { decay: sub(1, mul(drag, travel)), travel, fall };
}

function byDecay(drag: F32, time: F32, decay: F32): Weights {
  const inverse = div(1, drag);
  const travel = mul(sub(1, decay), inverse);
  return { decay, travel, fall: mul(sub(time, travel), inverse) };
}

export function weightsOf(drag: F32, time: F32, longest: number): Weights {
  if (isConstant(drag)) {
    const reach = Math.abs(drag) * longest;
    if (reach <= SERIES_LIMIT) return bySeries(drag, time, reach);
    // On a long arc the lost digits are small compared with the whole path, unless the drag is weak.
    if (drag >= 0.25) {
      const exponent = mul(time, -drag * Math.LOG2E);
      return byDecay(drag, time, exp2InRange(reach < 80 ? exponent : max(exponent, -127)));
    }
  }
  const isShort = less(abs(mul(drag, time)), SERIES_LIMIT);
  const short = bySeries(drag, time, SERIES_LIMIT);
  const long = byDecay(drag, time, exp(mul(neg(drag), time)));
  const pick = (key: keyof Weights): F32 => select(isShort, short[key], long[key]);
  return { decay: pick('decay'), travel: pick('travel'), fall: pick('fall') };
}

/** The position and velocity on an arc after `time`, which is never more than `longest`. */
export function follow({ position, velocity, acceleration, drag }: Arc, time: F32, longest: number): Motion {
  const { decay, travel, fall } = weightsOf(drag, time, longest);
  return {
    position: position.map((x, i) => add(x, add(mul(velocity[i], travel), mul(acceleration[i], fall)))),
    velocity: plus(times(velocity, decay), times(acceleration, travel)),
  };
}

export function chooseMotion(condition: Bool, a: Motion, b: Motion): Motion {
  return {
    position: choose(condition, a.position, b.position),
    velocity: choose(condition, a.velocity, b.velocity),
  };
}
