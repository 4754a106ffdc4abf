import { less, mul } from '../../ir/builder.js';
import {
  AXES,
  choose,
  cross,
  dot,
  minus,
  normalize,
  plus,
  times,
  type Vector,
} from '../../ir/library/vector.js';
import type { Keys } from '../keys.js';
import type { Shaped } from '../schema.js';
import { towardsEye } from './facing.js';
import { finiteOrZero } from './finite.js';
import type { BILLBOARD_KEYS, QUAD_KEYS } from './keys.js';
import { withHeading } from './orientation.js';
import { quadInSpace } from './oriented-quad.js';
import { headingOf, quadOf } from './quad.js';
import type { DrawnParticle, Surface } from './surface.js';

const unitOr = (vector: Vector, fallback: Vector): Vector =>
  choose(less(1e-12, dot(vector, vector)), normalize(vector), fallback);

/** A billboard that leaves the picture plane: it turns about an `axis`, or faces the eye. */
export function lowerTurningQuad(
  keys: Keys<Shaped<typeof QUAD_KEYS & typeof BILLBOARD_KEYS>>,
  particle: DrawnParticle,
): Surface {
  const { stages } = particle;
  const { camera } = stages;
  const { axis, facing, pivot } = keys.config;
  if (particle.sizeUnit === 'pixels')
    keys.refuse(
      ['sizeUnit'],
      `a billboard with "${axis ? 'axis' : 'facing'}" lies in the world, and has its size in world units`,
    );
  const quad = quadOf(particle, pivot);
  const front = facing === 'eye' ? normalize(towardsEye(camera, camera.toView(quad.position, 1))) : AXES[2];

  // Where the world's y runs down, so does the view's, and its axes are of the other hand.
  let top = times(AXES[1], camera.up);
  if (axis) {
    const own = withHeading(keys, particle).direction('axis', AXES[1], 'an axis').map(finiteOrZero);
    top = unitOr(camera.toView(stages.columns('axis', particle.directionInHost(own)), 0), top);
  }
  const right = unitOr(times(cross(top, front), camera.up), AXES[0]);
  if (!axis) top = times(cross(front, right), camera.up);

  const [cosine, turn] = headingOf(quad);
  const sine = mul(turn, camera.up);
  const sides = [plus(times(right, cosine), times(top, sine)), minus(times(top, cosine), times(right, sine))];
  const normal = (): Vector => AXES.map((each) => dot(camera.toView(each, 0), cross(right, top)));
  return quadInSpace(particle, quad, sides, normal);
}
