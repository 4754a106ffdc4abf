import * as v from 'valibot';
import { abs, add, div, less, max, mul, neg, select, sqrt, sub } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import { pow } from '../../ir/library/exponential.js';
import { mix, polynomial, saturate } from '../../ir/library/scalar.js';
import { cos, sin } from '../../ir/library/trigonometry.js';
import { plus, times } from '../../ir/library/vector.js';
import { around } from '../../ir/library/sphere.js';
import { described } from '../schema.js';
import { magnitude } from '../values/schema.js';
import { defineShape } from './shape.js';
import { ARC_KEYS, turnOf } from './round.js';
import { sampleShares } from './spacing.js';

/** The E in ±π for which E - e sin E = mean, to about 0.2%, by Mikkola's cubic. */
function solveKepler(mean: F32, e: F32): F32 {
  const scale = div(1, add(mul(4, e), 0.5));
  const [alpha, beta] = [mul(sub(1, e), scale), mul(abs(mean), mul(scale, 0.5))];
  const z = pow(add(beta, sqrt(add(pow(alpha, 3), mul(beta, beta)))), 1 / 3);
  const rough = sub(z, div(alpha, max(z, 1e-10)));
  const s = sub(rough, div(mul(0.078, pow(rough, 5)), add(1, e)));
  const lead = mul(mul(e, s), polynomial(mul(s, s), [3, -4]));
  return add(mean, select(less(mean, 0), neg(lead), lead));
}

export const torus = defineShape(
  {
    type: described(
      "Emits from inside a doughnut in the xy plane, away from the tube's centre line.",
      v.literal('torus'),
    ),
    radius: described("The circle's radius. Default: 1.", v.optional(magnitude)),
    thickness: described(
      "The tube's full width. It is limited to twice the radius, which closes the hole. Default: 0.5.",
      v.optional(magnitude),
    ),
    ...ARC_KEYS,
  },
  (keys, context) => {
    const labels = ['turn', 'twist', ...(keys.config.fill === 'surface' ? [] : ['depth'])];
    const [turn, twist, depth = 1] = sampleShares(keys, context, labels);
    const radius = keys.number('radius', 1);
    const reach = mul(mul(keys.numberUpTo('thickness', mul(2, abs(radius)), 0.5), 0.5), sqrt(depth));
    // At an angle E from the hole there is room in proportion to 1 - e cos E, and its integral is Kepler's.
    const angle = solveKepler(mix(-Math.PI, Math.PI, twist), saturate(div(reach, max(radius, 1e-30))));
    const spoke = around(turnOf(keys, turn));
    const direction = [...times(spoke, neg(cos(angle))), sin(angle)];
    return { point: plus([...times(spoke, radius), 0], times(direction, reach)), direction };
  },
);
