import * as v from 'valibot';
import { add, div, less, mul, neg, select } from '../../ir/builder.js';
import { choose, length, minus, plus, times } from '../../ir/library/vector.js';
import { determinant } from '../drawing/camera.js';
import { finiteOrZero } from '../drawing/finite.js';
import { QUAD_KEYS } from '../drawing/keys.js';
import { facingCamera, headingOf, quadOf } from '../drawing/quad.js';
import { described } from '../schema.js';
import { scalar } from '../values/schema.js';
import { defineDrawType } from './draw-type.js';

/** A billboard whose top points along the particle's travel on screen, and which grows with it. */
export const stretched = defineDrawType({
  primitive: 'quad',
  texture: 'soft',
  keys: {
    ...QUAD_KEYS,
    stretch: described(
      'For `"stretched"`: seconds of travel that are added to the height. At 0 the quad is only turned. Default: 0.',
      v.optional(scalar),
    ),
  },
  lower(keys, particle) {
    const { stages, sizeUnit } = particle;
    const quad = quadOf(particle, keys.config.pivot);
    const direction = stages.columns('direction', particle.heading());
    const stretch = stages.column('stretch', finiteOrZero(keys.number('stretch')));

    // Under perspective, what recedes also drifts towards the vanishing point.
    const { center, halfSize } = quad;
    const motion = stages.camera.project(direction, 0);
    const drift = minus(motion, times(center, div(motion[3], center[3])));
    const [x, y] = stages.camera.axesOf(sizeUnit, center[3]);
    const travel = times([determinant(drift, y), determinant(x, drift)], div(1, determinant(x, y)));
    const speed = length(travel);
    const isMoving = less(mul(length(direction), 1e-5), speed);

    const ahead = times(travel, div(stages.camera.up, speed));
    const heading = headingOf(quad);
    const turned = plus(times([ahead[1], neg(ahead[0])], heading[0]), times(ahead, heading[1]));
    const growth = select(isMoving, mul(mul(stretch, speed), select(less(halfSize[1], 0), -0.5, 0.5)), 0);
    const grown = { ...quad, halfSize: [halfSize[0], add(halfSize[1], growth)] };
    return facingCamera(particle, grown, choose(isMoving, turned, heading));
  },
});
