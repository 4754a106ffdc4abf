import { add, div, less, mul, neg, select } from '../../ir/builder.js';
import { choose, length, minus, plus, times } from '../../ir/library/vector.js';
import type { Keys } from '../keys.js';
import type { Shaped } from '../schema.js';
import { determinant } from './camera.js';
import { finiteOrZero } from './finite.js';
import type { STRETCHED_KEYS } from './keys.js';
import { facingCamera, headingOf, quadOf } from './quad.js';
import type { DrawnParticle, Surface } from './surface.js';

export function lowerStretched(keys: Keys<Shaped<typeof STRETCHED_KEYS>>, particle: DrawnParticle): Surface {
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
}
