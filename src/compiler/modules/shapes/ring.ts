import * as v from 'valibot';
import { abs, add, less, max, mul, sqrt, sub } from '../../ir/builder.js';
import { mix } from '../../ir/library/scalar.js';
import { times } from '../../ir/library/vector.js';
import { wideSub, withoutPeriods } from '../../ir/library/wide.js';
import { around } from '../../ir/library/sphere.js';
import { described } from '../schema.js';
import { magnitude, scalar } from '../values/schema.js';
import { defineShape } from './shape.js';
import { sampleShares, SPACING_KEYS, SWEEP_KEY, swept } from './spacing.js';

export const ring = defineShape(
  {
    type: described(
      'Emits from a circle or an arc in the xy plane, away from its centre.',
      v.literal('ring'),
    ),
    radius: described("The circle's radius. Default: 1.", v.optional(magnitude)),
    thickness: described('The full width of a band along the circle. Default: 0.', v.optional(magnitude)),
    startAngle: described('Where the arc starts, in degrees from +x. Default: 0.', v.optional(scalar)),
    endAngle: described(
      'Where the arc ends, in degrees. An arc of more than a turn overlaps itself. Default: a whole turn later.',
      v.optional(scalar),
    ),
    ...SWEEP_KEY,
    ...SPACING_KEYS,
  },
  (keys, context) => {
    const start = keys.number('startAngle');
    const arc = keys.config.endAngle === undefined ? 360 : wideSub(keys.number('endAngle'), start);
    const [along, depth] = sampleShares(keys, context, ['turn', 'depth'], {
      isClosed: less(359.99, abs(arc)),
    });
    const direction = [
      ...around(mul(add(withoutPeriods(start, 360), mul(arc, swept(keys, along))), 1 / 360)),
      0,
    ];
    const [radius, half] = [keys.number('radius', 1), mul(keys.number('thickness'), 0.5)];
    const [inner, outer] = [max(sub(radius, half), 0), add(radius, half)];
    const distance = half === 0 ? radius : sqrt(mix(mul(inner, inner), mul(outer, outer), depth));
    return { point: times(direction, distance), direction };
  },
);
