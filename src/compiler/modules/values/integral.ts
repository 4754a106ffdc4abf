import { add, max, mul, sub } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import { polynomial } from '../../ir/library/scalar.js';
import type { Vector } from '../../ir/library/vector.js';
import { componentwise } from '../../language/functions.js';
import { smoothCubics } from './cubics.js';
import { easingOf, sharesOf, widthsOf } from './curve.js';
import { hasSlopes, mapSegments } from './hermite.js';
import type { Curve } from './value.js';
import { sum } from '../../ir/library/reductions.js';

/** Gauss and Legendre's four places in -1..1, with their weights. They are exact up to the seventh power. */
const GAUSS = [
  [0.3399810435848563, 0.6521451548625461],
  [0.8611363115940526, 0.3478548451374538],
].flatMap(([place, weight]) => [-place, place].map((x) => [x, weight]));
const PANELS = 4;

/** The mean of `valueAt` over 0..1, from 16 samples. */
export function sampledMean(valueAt: (share: number) => Vector): Vector {
  const samples = Array.from({ length: PANELS }, (_, panel) =>
    GAUSS.map(([x, weight]) =>
      valueAt((panel + (x + 1) / 2) / PANELS).map((y) => mul(y, weight / 2 / PANELS)),
    ),
  );
  return componentwise(samples.flat(), sum);
}

/** The area under a curve from 0 to `at`. `values` are those of its keys. */
export function areaUnder(curve: Curve, values: Vector[], at: F32): Vector {
  const places = curve.curve.map(([life]) => life);
  const [widths, shares] = [widthsOf(places), sharesOf(at, places)];
  const easing = easingOf(curve.easing ?? 'linear');

  /** `within` gives the area under a segment's move so far, for a width of 1. */
  const total = (keys: F32[], within: (i: number, change: F32) => F32): F32 =>
    widths.reduce<F32>(
      (area, width, i) => {
        const change = sub(keys[i + 1], keys[i]);
        return add(area, add(mul(within(i, change), width), mul(change, max(sub(at, places[i + 1]), 0))));
      },
      mul(keys[0], at),
    );
  const ofCubics = (keys: F32[], cubics: F32[][]): F32 =>
    total(keys, (i) => {
      const raised = cubics[i].map((coefficient, power) => mul(coefficient, 1 / (power + 2)));
      return mul(mul(shares[i], shares[i]), polynomial(shares[i], raised));
    });

  if (hasSlopes(curve)) return mapSegments(curve, values, ofCubics);
  return componentwise(values, (keys) => {
    if (curve.easing === 'step') return total(keys, () => 0);
    if (easing) {
      const eased = (share: F32): F32 => mul(share, sampledMean((x) => [easing.apply(mul(share, x))])[0]);
      return total(keys, (i, change) => mul(eased(shares[i]), change));
    }
    const changes = widths.map((_, i) => sub(keys[i + 1], keys[i]));
    return ofCubics(
      keys,
      curve.easing === 'smooth' ? smoothCubics(widths, changes) : changes.map((x) => [x]),
    );
  });
}
