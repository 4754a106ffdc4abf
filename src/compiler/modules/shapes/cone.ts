import * as v from 'valibot';
import { max, mul, sqrt } from '../../ir/builder.js';
import { mix, radians } from '../../ir/library/scalar.js';
import { cos } from '../../ir/library/trigonometry.js';
import { times } from '../../ir/library/vector.js';
import { around, onSphere } from '../../ir/library/sphere.js';
import { described } from '../schema.js';
import { magnitude } from '../values/schema.js';
import { defineShape } from './shape.js';
import { draw, FILL_KEYS, LOOP } from './spacing.js';

export const cone = defineShape(
  {
    type: described(
      'Starts in a disc in the xz plane, heading anywhere within a cone about +y. On its surface: starts on the rim, heading along the side.',
      v.literal('cone'),
    ),
    radius: described("The radius of the cone's base. Default: 0.", v.optional(magnitude)),
    angle: described(
      'Degrees between the axis and the side. More than 180, which is every direction, counts as 180. Default: 30.',
      v.optional(magnitude),
    ),
    ...FILL_KEYS,
  },
  (keys, context) => {
    const isSurface = keys.config.fill === 'surface';
    const [tilt, heading] = isSurface
      ? [1, ...draw(keys, context, ['heading'], LOOP)]
      : draw(keys, context, ['tilt', 'heading']);
    // Paths that fan out from the base never cross, so a surface stays hollow and even spacing stays even.
    const fansOut = isSurface || keys.config.spacing === 'even';
    const [depth, turn] = fansOut ? [tilt, heading] : [keys.random('depth'), keys.random('turn')];
    const [x, z] = around(turn);
    // A negative angle gives the same cone as its opposite.
    const angle = max(keys.numberUpTo('angle', 180, 30), -180);
    return {
      point: times([x, 0, z], mul(keys.number('radius'), sqrt(depth))),
      direction: onSphere(mix(1, cos(radians(angle)), tilt), heading),
    };
  },
);
