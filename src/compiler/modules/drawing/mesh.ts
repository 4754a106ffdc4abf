import { TRAITS } from '../../../plan/models.js';
import { div, less, max, mul, neg, select } from '../../ir/builder.js';
import type { Bool } from '../../ir/graph.js';
import { cofactorsOf, determinantOf, transform } from '../../ir/library/matrix.js';
import { AXES, cross, length, plus, times } from '../../ir/library/vector.js';
import { facesAway } from './facing.js';
import { lowerOrientation } from './orientation.js';
import type { Keys } from '../keys.js';
import type { Shaped } from '../schema.js';
import type { ORIENTATION_KEYS, SIDE_KEY } from './keys.js';
import type { DrawnParticle, Surface } from './surface.js';

export function lowerMesh(
  keys: Keys<Shaped<typeof ORIENTATION_KEYS & typeof SIDE_KEY>>,
  particle: DrawnParticle,
): Surface {
  const { stages, traits } = particle;
  const { camera } = stages;
  if (particle.sizeUnit === 'pixels')
    keys.refuse(['sizeUnit'], 'a mesh lies in the world, and has its size in world units');
  const center = camera.toView(stages.columns('position', particle.position), 1);
  const size = stages.columns(
    'size',
    AXES.map((_, axis) => particle.size[axis] ?? particle.size[0]),
  );
  const color = stages.columns('color', particle.color);
  const turned = lowerOrientation(keys, particle);
  const axes = ['right', 'up', 'forward'].map((name, i) =>
    stages.columns(name, particle.directionInHost(turned[i])),
  );
  const sides = axes.map((axis, i) => times(camera.sideInView(axis), camera.scaled('world', size[i])));
  const offset = transform(sides, stages.corner('position', 3));

  // A normal goes by the inverse of the sides. This is that, times the size of their volume, which may be zero.
  const volume = mul(mul(mul(size[0], size[1]), size[2]), determinantOf(axes));
  const shares = size.map((_, i) =>
    mul(mul(size[(i + 1) % 3], size[(i + 2) % 3]), select(less(volume, 0), -1, 1)),
  );
  const unit = times(shares, div(1, max(length(shares), 1e-30)));
  const normal = transform(
    cofactorsOf(axes).map((axis, i) => times(axis, unit[i])),
    stages.corner('normal', 3),
  );

  /** It goes by the triangle, since near an outline a smooth normal may face away on a side that is seen. */
  const isBack = (): Bool => {
    const atPixel = offset.map((x) => stages.varying(x));
    const [across, down] = [0, 1].map((axis) => atPixel.map((x) => stages.gradientOf(x)[axis]));
    return facesAway(camera, cross(across, down), normal, plus(center, atPixel));
  };
  // With no depth to go by, the far side of a solid would be blended over its near side.
  const { side = traits & TRAITS.closed && !particle.isOpaque ? 'front' : 'both' } = keys.config;
  const isOutside = traits & TRAITS.closed && (side === 'front' || !keys.config.side);
  return {
    clip: camera.toClip(plus(center, offset), 1),
    depth: neg(plus(center, offset)[2]),
    visible: less(0, color[3]),
    color: traits & TRAITS.colored ? stages.corner('color', 4).map((own, i) => mul(own, color[i])) : color,
    uv: stages.corner('uv', 2).map((x) => stages.varying(x)),
    cover: side === 'both' ? 1 : select(isBack(), Number(side === 'back'), Number(side === 'front')),
    normal: () => (isOutside ? normal : times(normal, select(isBack(), -1, 1))),
  };
}
