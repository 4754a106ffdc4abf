import { abs, add, and, div, equal, less, max, min, mul, neg, not, select } from '../../ir/builder.js';
import type { Bool, F32 } from '../../ir/graph.js';
import { cross, length, minus, plus, times, type Vector } from '../../ir/library/vector.js';
import { determinant } from './camera.js';
import { facesAway } from './facing.js';
import type { ORIENTATION_KEYS, QUAD_KEYS } from './keys.js';
import { lowerOrientation } from './orientation.js';
import { cornerOf, quadOf, texturedQuad, type Quad } from './quad.js';
import type { Keys } from '../keys.js';
import type { Shaped } from '../schema.js';
import type { DrawnParticle, Surface } from './surface.js';

/** Nearly edge on, half a pixel beyond both sides would be far beyond the tip, so there the filter narrows. */
const LEAST_SINE = 0.25;
/** In half sides. Further, a corner that is seen edge on could reach the eye. */
const MOST_IN_PLANE = 0.5;

/** The pixels from a quad's middle to its sides, from how fast a pixel's place in it changes. */
function reachOf(slopes: readonly Vector[]): Vector {
  const steep = slopes.map(length);
  const area = max(abs(determinant(slopes[0], slopes[1])), 1e-20);
  return steep.map((own, axis) => max(div(1, own), div(mul(steep[1 - axis], LEAST_SINE), area)));
}

export function lowerOrientedQuad(
  keys: Keys<Shaped<typeof QUAD_KEYS & typeof ORIENTATION_KEYS>>,
  particle: DrawnParticle,
): Surface {
  const { stages } = particle;
  const { camera } = stages;
  if (particle.sizeUnit === 'pixels')
    keys.refuse(['sizeUnit'], 'a quad lies in the world, and has its size in world units');
  const columns = quadOf(particle, keys.config.pivot, 0);
  const axes = lowerOrientation(keys, particle);
  const directions = ['right', 'up'].map((name, axis) =>
    stages.columns(name, particle.directionInHost(axes[axis])),
  );
  const inView = directions.map((direction) => camera.sideInView(direction));
  return quadInSpace(particle, columns, inView, () => cross(directions[0], directions[1]));
}

/** A quad whose right and top lie along `inView`, in view space. `normalOf` is in the world, and of either sign. */
export function quadInSpace(
  { stages }: DrawnParticle,
  columns: Quad,
  inView: readonly Vector[],
  normalOf: () => Vector,
): Surface {
  const { camera } = stages;
  const [right, up] = inView.map((side, axis) => times(camera.toClip(side, 0), columns.halfSize[axis]));

  // Each corner sees the axes foreshortened in its own way.
  const side = stages.corner('position', 2);
  const corner = cornerOf(columns, right, up, side);
  const depth = max(corner[3], add(mul(add(abs(right[3]), abs(up[3])), 1e-3), 1e-9));
  const onScreen = [right, up].map((axis) =>
    times(camera.toPixels(minus(axis, times(corner, div(axis[3], depth)))), div(1, depth)),
  );
  const lengths = onScreen.map((axis) => max(length(axis), 1e-4));
  const area = determinant(onScreen[0], onScreen[1]);
  const sine = max(div(abs(area), mul(lengths[0], lengths[1])), LEAST_SINE);
  const margin = side.map((sign, axis) => div(mul(sign, 0.5), mul(lengths[axis], sine)));
  // It moves out within the plane, which keeps the perspective true, and past a point on screen alone.
  const inPlane = margin.map((part) => max(min(part, MOST_IN_PLANE), -MOST_IN_PLANE));
  const moved = cornerOf(columns, right, up, plus(side, inPlane));
  const outwards = camera.along(onScreen, minus(margin, inPlane));

  // It goes on to where any renderer would snap it, and its place in the texture follows.
  const w = max(moved[3], mul(depth, 1e-3));
  const pixels = plus(times(camera.toPixels(moved), div(1, w)), outwards);
  const snap = camera.snapOf(pixels);
  const perArea = div(select(less(area, 0), -1, 1), mul(mul(lengths[0], lengths[1]), sine));
  const shift = times([determinant(snap, onScreen[1]), determinant(onScreen[0], snap)], perArea);

  const atPixel = plus(plus(side, margin), shift).map((place) => stages.varying(place));
  const [toRight, toTop] = inView.map((axis, i) => times(axis, columns.halfSize[i]));
  const center = camera.toView(columns.position, 1);
  const hasSize = (half: F32): Bool => not(equal(half, 0));
  return {
    clip: plus(moved, [...camera.fromPixels(times(plus(outwards, snap), w)), 0, 0]),
    depth: neg(cornerOf({ ...columns, center }, toRight, toTop, plus(side, inPlane))[2]),
    visible: and(less(0, columns.color[3]), and(hasSize(columns.halfSize[0]), hasSize(columns.halfSize[1]))),
    color: columns.color,
    normal() {
      const normal = normalOf();
      const isBack = facesAway(camera, cross(inView[0], inView[1]), normal, center);
      return times(normal, select(isBack, -1, 1));
    },
    ...texturedQuad(atPixel, reachOf(atPixel.map((place) => stages.gradientOf(place)))),
  };
}
