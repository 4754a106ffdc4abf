import { bounded, hull } from '../../ir/bounds.js';
import { add, mul, sub } from '../../ir/builder.js';
import { isConstant, type F32 } from '../../ir/graph.js';
import { saturate, step } from '../../ir/library/scalar.js';
import type { Vector } from '../../ir/library/vector.js';
import { componentwise } from '../../language/functions.js';

/**
 * The first value, plus each segment's change times the share of that segment that has passed. The shares
 * are the same for every component, and for every curve with keys at the same places.
 */
export function lowerCurve(at: F32, places: readonly number[], values: Vector[]): Vector {
  const shares = places.slice(1).map((end, i) => {
    const start = places[i];
    return end > start ? saturate(mul(sub(at, start), 1 / (end - start))) : step(start, at);
  });
  return componentwise(values, (keys) => {
    const sum = shares.reduce<F32>(
      (total, share, i) => add(total, mul(share, sub(keys[i + 1], keys[i]))),
      keys[0],
    );
    if (!isConstant(sum) && keys.every(isConstant)) {
      const range = keys.reduce((ends, key) => hull(...ends, key), hull(keys[0]));
      if (range.every((end) => Math.abs(end) < 1e30)) sum.guaranteed ??= range;
      return bounded(sum, range);
    }
    return sum;
  });
}
