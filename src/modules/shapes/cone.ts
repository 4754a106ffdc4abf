import * as v from 'valibot';
import { mul, sqrt } from '../../ir/builder.js';
import { mix, radians } from '../../ir/library/scalar.js';
import { cos } from '../../ir/library/trigonometry.js';
import { times } from '../../ir/library/vector.js';
import { described } from '../schema.js';
import { magnitude } from '../values/schema.js';
import { around, defineShape, onSphere } from './shape.js';

export const cone = defineShape(
  {
    type: described(
      'Starts in a disc in the xz plane, heading anywhere within a cone about +y.',
      v.literal('cone'),
    ),
    radius: described("The radius of the cone's base. Default: 0.", v.optional(magnitude)),
    angle: described('Degrees between the axis and the side, up to 180. Default: 30.', v.optional(magnitude)),
  },
  (keys) => {
    const [x, z] = around(keys.random('turn'));
    const height = mix(1, cos(radians(keys.number('angle', 30))), keys.random('tilt'));
    return {
      point: times([x, 0, z], mul(keys.number('radius'), sqrt(keys.random('depth')))),
      direction: onSphere(height, keys.random('heading')),
    };
  },
);
