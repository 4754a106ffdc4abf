import * as v from 'valibot';
import { abs, max, mul } from '../../ir/builder.js';
import { mix, radians } from '../../ir/library/scalar.js';
import { cos, sin } from '../../ir/library/trigonometry.js';
import { normalize, plus, times } from '../../ir/library/vector.js';
import { around, onSphere } from '../../ir/library/sphere.js';
import { choice, described } from '../schema.js';
import { magnitude } from '../values/schema.js';
import { defineShape } from './shape.js';
import { layoutOf, reachOf, ROUND_KEYS, turnOf } from './round.js';
import { sampleShares } from './spacing.js';

export const cone = defineShape(
  {
    type: described(
      'Emits from a disc in the xz plane, in directions within a cone around +y. With `"fill": "surface"`, it emits from the rim, along the side of the cone.',
      v.literal('cone'),
    ),
    radius: described("The radius of the cone's base. Default: 0.", v.optional(magnitude)),
    angle: described(
      'Degrees between the axis and the side. More than 180, which is every direction, counts as 180. Default: 30.',
      v.optional(magnitude),
    ),
    direction: described(
      '`"random"` (the default): anywhere within the cone. `"fan"`: straight away from its apex. `"fanByAngle"`: tilted in proportion to the distance from the axis, up to `angle` at the rim.',
      v.optional(choice('direction', ['random', 'fan', 'fanByAngle'])),
    ),
    length: described(
      'Emits from the volume of the cone, up to this far from its base. Default: 0.',
      v.optional(magnitude),
    ),
    ...ROUND_KEYS,
  },
  (keys, context) => {
    const { direction: aim = 'random' } = keys.config;
    const isSurface = keys.config.fill === 'surface';
    const [tilt, heading] = isSurface
      ? [1, ...sampleShares(keys, context, ['heading'], layoutOf(keys))]
      : sampleShares(keys, context, ['tilt', 'heading']);
    // Paths that fan out from the base never cross, so a surface stays hollow and even spacing stays even.
    const fansOut = isSurface || keys.config.spacing === 'even' || aim !== 'random';
    const [depth, turn] = fansOut ? [tilt, heading] : [keys.random('depth'), keys.random('turn')];
    const [x, z] = around(turnOf(keys, turn));
    // A negative angle gives the same cone as its opposite.
    const angle = radians(max(keys.numberUpTo('angle', 180, 30), -180));
    const radius = keys.number('radius');
    const reach = reachOf(keys, radius, depth, 2);
    const side = mul(reach, abs(sin(angle)));
    const direction =
      aim === 'fan'
        ? normalize([mul(x, side), cos(angle), mul(z, side)])
        : onSphere(
            aim === 'random' ? mix(1, cos(angle), tilt) : cos(mul(angle, reach)),
            turnOf(keys, heading),
          );
    const way = times(direction, mul(keys.number('length'), keys.random('length')));
    return { point: plus(times([x, 0, z], mul(radius, reach)), way), direction };
  },
);
