// How a quad or a mesh is turned.
import { abs, add, less, mul } from '../../ir/builder.js';
import { turnedAbout, turnedBy } from '../../ir/library/euler.js';
import { mix, radians } from '../../ir/library/scalar.js';
import { onSphere } from '../../ir/library/sphere.js';
import { cos, sin } from '../../ir/library/trigonometry.js';
import { rotate } from '../../ir/library/quaternion.js';
import { choose, cross, dot, normalize, times, type Vector } from '../../ir/library/vector.js';
import { Keys } from '../keys.js';
import type { Shaped } from '../schema.js';
import type { ORIENTATION_KEYS } from './keys.js';
import type { DrawnParticle } from './surface.js';

type OrientationKeys = Keys<Shaped<typeof ORIENTATION_KEYS>>;

/** Keys whose `velocity` keeps its direction at rest, so that what it aims does not snap upright. */
export function withHeading<Config>(
  { config, place, scope }: Keys<Config>,
  particle: DrawnParticle,
): Keys<Config> {
  let heading: Vector | undefined;
  const lookUp = (name: string): Vector =>
    name === 'velocity' ? (heading ??= particle.localHeading()) : scope.lookUp(name);
  return new Keys(config, place, { ...scope, lookUp });
}

function aimedAxes(keys: OrientationKeys): Vector[] {
  const normal = keys.direction('normal', [0, 0, 1], 'a normal');
  // The top points up, or where it lies flat, away from a viewer on +z.
  const right = normalize(
    cross(choose(less(abs(normal[1]), 0.999), [0, 1, 0], times([0, 0, -1], normal[1])), normal),
  );
  const up = cross(normal, right);
  if (keys.config.heading === undefined) return [right, up, normal];

  const heading = keys.direction('heading', up, 'a heading');
  const top = choose(less(0.5, dot(heading, heading)), heading, up);
  const across = cross(top, normal);
  const side = choose(less(1e-8, dot(across, across)), normalize(across), right);
  return [side, top, cross(side, top)];
}

/** Where its own x, y and z point, as unit vectors in the effect's frame. */
export function lowerOrientation(keys: OrientationKeys, particle: DrawnParticle): Vector[] {
  const { age, rotation } = particle;
  const angles = keys.vector('orientation');
  const axes = turnedBy(turnedAbout(aimedAxes(withHeading(keys, particle)), 2, rotation), angles);
  if (keys.config.tumble === undefined) return axes;

  const axis = onSphere(mix(-1, 1, keys.random('axis height')), keys.random('axis turn'));
  const half = add(mul(keys.random('start'), Math.PI), mul(radians(keys.number('tumble')), mul(age, 0.5)));
  const turn = [...times(axis, sin(half)), cos(half)];
  return axes.map((own) => rotate(turn, own));
}
