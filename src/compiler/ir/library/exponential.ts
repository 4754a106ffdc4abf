import { bounded, hull, boundedIf } from '../bounds.js';
import {
  abs,
  add,
  and,
  div,
  equal,
  finite,
  fromBits,
  iand,
  ior,
  less,
  max,
  mul,
  not,
  round,
  or,
  atMost,
} from '../builder.js';
import { neg, select, shl, shr, sqrt, sub, toBits, toFloat } from '../builder.js';
import { isConstant, type F32, type Node } from '../graph.js';
import { reachable, rewrite } from '../program.js';
import { clamp, factorial, polynomial, series } from './scalar.js';

const TWO_TO_THE_X = series(7, (n) => Math.LN2 ** n / factorial(n));
const ATANH_OVER_X = series(5, (n) => 1 / (2 * n + 1));

/** 2ˣ for an x known to be in -127..128, which give 0 and infinity. */
export function exp2InRange(x: F32): F32 {
  const whole = round(x);
  const power = fromBits(shl(toBits(add(whole, 2 ** 23 + 127)), 23));
  return mul(polynomial(sub(x, whole), TWO_TO_THE_X), power);
}

export function exp(x: F32): F32 {
  return bounded(exp2InRange(clamp(mul(x, Math.LOG2E), -127, 128)), {
    of: [x],
    apply: (ends) => hull(...ends.map((end) => (isConstant(end) ? Math.exp(end) : exp(end)))),
  });
}

export function log(x: F32): F32 {
  const bits = toBits(x);
  const fraction = fromBits(ior(iand(bits, 0x7fffff), 0x3f800000));
  const isHigh = less(Math.SQRT2, fraction);
  const mantissa = mul(fraction, select(isHigh, 0.5, 1));
  const exponent = sub(toFloat(shr(bits, 23)), select(isHigh, 126, 127));
  const ratio = div(sub(mantissa, 1), add(mantissa, 1));
  const usual = add(mul(exponent, Math.LN2), mul(mul(2, ratio), polynomial(mul(ratio, ratio), ATANH_OVER_X)));
  // The root is already right for the rest: NaN below zero, and infinity for infinity.
  const special = select(equal(x, 0), -Infinity, sqrt(x));
  return bounded(select(and(less(0, x), finite(x)), usual, special), {
    of: [x],
    apply: ([low, high]) =>
      hull(...[max(low, 0), high].map((end) => (isConstant(end) ? Math.log(end) : log(end)))),
  });
}

/** Up to this exponent a product is cheaper than `exp` and `log`, and more exact. */
const MOST_FACTORS = 64;

function wholePower(base: F32, exponent: number): F32 {
  if (exponent < 0) {
    const power = wholePower(base, -exponent);
    return bounded(div(1, power), {
      of: [power],
      apply: ([low, high]) => boundedIf(or(atMost(0, low), less(high, 0)), hull(div(1, high), div(1, low))),
    });
  }
  if (exponent < 2) return exponent ? base : 1;
  if (exponent > MOST_FACTORS) {
    const size = positivePower(abs(base), exponent);
    return exponent % 2 ? select(less(base, 0), neg(size), size) : size;
  }
  const root = wholePower(base, Math.floor(exponent / 2));
  if (exponent % 2 === 0) return mul(root, root);
  return bounded(mul(mul(root, root), base), {
    of: [base],
    apply: (ends) => hull(...ends.map((end) => wholePower(end, exponent))),
  });
}

const WHOLE_POWERS = new WeakMap<Node, [base: F32, exponent: number]>();

/** A negative base gives 0, unless the exponent is a whole constant. */
export function pow(base: F32, exponent: F32): F32 {
  if (!isConstant(exponent) || !Number.isInteger(exponent)) return positivePower(base, exponent);
  const power = wholePower(base, exponent);
  if (!isConstant(power) && exponent > 1) WHOLE_POWERS.set(power, [base, exponent]);
  return power;
}

/** `value` as it would be if no whole power in it had a negative base. */
export function withPositiveBases(value: F32): F32 {
  const replacements = new Map<Node, F32>();
  for (const node of reachable([value])) {
    const [base, exponent] = WHOLE_POWERS.get(node) ?? [];
    if (base !== undefined && exponent) replacements.set(node, wholePower(max(base, 0), exponent));
  }
  return replacements.size ? rewrite([value], replacements)(value) : value;
}

function positivePower(base: F32, exponent: F32): F32 {
  const positive = max(base, 0);
  if (exponent === 0.5) return sqrt(positive);
  const power = select(not(equal(exponent, 0)), exp(mul(exponent, log(positive))), 1);
  return bounded(select(less(base, 0), 0, power), {
    of: [base, exponent],
    apply: (bases, exponents) => {
      const corner = (x: F32, y: F32): F32 => (isConstant(x) && isConstant(y) ? x ** y : positivePower(x, y));
      const corners = bases.flatMap((x) => exponents.map((y) => corner(max(x, 0), y)));
      return hull(...corners, select(less(bases[0], 0), 0, corners[0]));
    },
  });
}
