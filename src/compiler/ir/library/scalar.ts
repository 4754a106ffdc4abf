import { bounded, hull, scaledEnd } from '../bounds.js';
import { add, div, floor, isub, less, max, min, mul, quotient, select, sub, toBits } from '../builder.js';
import type { F32, U32 } from '../graph.js';

/** A NaN stays a NaN. */
export function clamp(x: F32, low: F32, high: F32): F32 {
  return min(max(x, low), high);
}

/** Clamps to 0..1, and turns a NaN into 0. */
export function saturate(x: F32): F32 {
  return min(1, max(0, x));
}

export function mix(a: F32, b: F32, t: F32): F32 {
  if (t === 0 || t === 1 || a === b) return t === 1 ? b : a;
  return bounded(add(a, mul(sub(b, a), t)), {
    of: [a, b, t],
    // The result is linear in each operand, so its extremes lie at the corners.
    apply: (from, to, shares) =>
      hull(
        ...shares.flatMap((s) =>
          from.flatMap((x) => to.map((y) => add(scaledEnd(x, sub(1, s)), scaledEnd(y, s)))),
        ),
      ),
  });
}

export function step(edge: F32, x: F32): F32 {
  return select(less(x, edge), 0, 1);
}

export function smoothstep(from: F32, to: F32, x: F32): F32 {
  const t = saturate(div(sub(x, from), sub(to, from)));
  return bounded(mul(mul(t, t), sub(3, mul(2, t))), [0, 1]);
}

export function fract(x: F32): F32 {
  return bounded(sub(x, floor(x)), [0, 1]);
}

export function mod(x: F32, y: F32): F32 {
  return bounded(sub(x, mul(y, floor(quotient(x, y)))), { of: [y], apply: (divisor) => hull(0, ...divisor) });
}

export function radians(degrees: F32): F32 {
  return mul(degrees, Math.PI / 180);
}

/** Estrin's scheme: its halves do not wait for each other, as the steps of Horner's would. */
export function polynomial(x: F32, coefficients: readonly F32[]): F32 {
  if (coefficients.length === 1) return coefficients[0];
  const pairs: F32[] = [];
  for (let i = 0; i < coefficients.length; i += 2)
    pairs.push(add(coefficients[i], mul(x, coefficients[i + 1] ?? 0)));
  return polynomial(mul(x, x), pairs);
}

export function series(length: number, term: (n: number) => number): number[] {
  return Array.from({ length }, (_, n) => term(n));
}

export function factorial(n: number): number {
  return n < 2 ? 1 : n * factorial(n - 1);
}

/** A whole number within ±2²², as an integer. Adding 1.5 × 2²³ leaves it in the low bits of the float. */
export function toInteger(whole: F32): U32 {
  return isub(toBits(add(whole, 0xc00000)), 0x4b400000);
}
