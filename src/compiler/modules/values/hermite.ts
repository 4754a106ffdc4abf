import { bounded, hull } from '../../ir/bounds.js';
import { add, mul, sub } from '../../ir/builder.js';
import { isConstant, type F32 } from '../../ir/graph.js';
import { polynomial } from '../../ir/library/scalar.js';
import type { Vector } from '../../ir/library/vector.js';
import { componentwise } from '../../language/functions.js';
import { Mistake } from '../../../messages/wording.js';
import { cubicOf } from './cubics.js';
import { sharesOf, widthsOf } from './curve.js';
import type { Curve, Slope } from './value.js';

export const hasSlopes = ({ curve }: Curve): boolean => curve.some((key) => key.length > 2);

/**
 * Calls `apply` for each component, with its keys and the `cubicOf` each segment. A key with no slopes aims straight
 * at its neighbours.
 */
export function mapSegments(
  { curve, easing }: Curve,
  values: Vector[],
  apply: (keys: F32[], cubics: F32[][]) => F32,
): Vector {
  if (easing) throw new Mistake('a curve has either slopes or an "easing"');
  const widths = widthsOf(curve.map(([life]) => life));
  const slopes = curve.flatMap(([, , before = 0, after = 0]) =>
    [before, after].map((x: Slope) => [x].flat()),
  );
  const size = Math.max(...values.map(({ length }) => length));
  const odd = slopes.find(({ length }) => length !== 1 && length !== size);
  if (odd) throw new Mistake(`a slope has ${odd.length} numbers, but the curve's values have ${size}`);
  return componentwise(values, (keys, component) => {
    const cubics = widths.map((width, i) => {
      const change = sub(keys[i + 1], keys[i]);
      const tangent = (key: number, side: number): F32 => {
        const slope = slopes[2 * key + side];
        return curve[key].length > 2 && width > 0 ? (slope[component] ?? slope[0]) * width : change;
      };
      return cubicOf(change, tangent(i, 1), tangent(i + 1, 0));
    });
    return apply(keys, cubics);
  });
}

/** How far a segment has moved at each of its turning points. */
function turnsOf([a, b, c]: number[]): number[] {
  const root = Math.sqrt(b * b - 3 * a * c);
  // This form of the quadratic formula also holds where `c` is 0.
  const q = -(b + (b < 0 ? -root : root));
  return [q / (3 * c), a / q].filter((s) => s > 0 && s < 1).map((s) => s * (a + s * (b + s * c)));
}

/** A curve whose keys have slopes, at `at`. `values` are those of its keys. */
export function lowerHermite(at: F32, curve: Curve, values: Vector[]): Vector {
  const shares = sharesOf(
    at,
    curve.curve.map(([life]) => life),
  );
  return mapSegments(curve, values, (keys, cubics) => {
    const sum = cubics.reduce<F32>(
      (total, cubic, i) => add(total, mul(shares[i], polynomial(shares[i], cubic))),
      keys[0],
    );
    if (isConstant(sum) || !keys.every(isConstant)) return sum;
    const turns = cubics.flatMap((cubic, i) => turnsOf(cubic as number[]).map((move) => keys[i] + move));
    return bounded(sum, hull(...keys, ...turns));
  });
}
