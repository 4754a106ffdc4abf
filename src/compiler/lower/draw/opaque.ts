import { div, less, mul, not, or } from '../../ir/builder.js';
import type { DrawStages } from '../../modules/drawing/stages.js';
import type { Surface } from '../../modules/drawing/surface.js';
import type { Fragment } from './split-stages.js';

/** The particle's own alpha has no say in which pixels are there, and no renderer may smooth its edges. */
export function opaqueSurface(surface: Surface): Surface {
  return { ...surface, color: [...surface.color.slice(0, 3), 1], isParallelogram: false };
}

/** A pixel is whole where it is more than half there, and is cut out elsewhere. */
export function opaqueFragment({ camera }: DrawStages, { color, cover, discard }: Fragment): Fragment {
  const isThere = less(mul(camera.tint[3], 0.5), mul(color[3], cover));
  const inverse = div(1, color[3]);
  return {
    color: [...color.slice(0, 3).map((channel) => mul(channel, inverse)), 1],
    cover: 1,
    discard: or(discard, not(isThere)),
  };
}
