// The lazy part for the keys of `draw` that adjust any draw type.
import { abs, div, less, max, min, mul, select, sub } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import { length, times, type Vector } from '../../ir/library/vector.js';
import { finiteOrZero } from '../../modules/drawing/finite.js';
import type { DrawnParticle, Surface } from '../../modules/drawing/surface.js';
import type { Keys } from '../../modules/keys.js';
import type { DrawFile } from '../../schema/draw.js';

/** The particle as one drawing sees it, under that drawing's `size` and `color`. */
export function withFactors<Particle extends Pick<DrawnParticle, 'size' | 'color'>>(
  keys: Keys<DrawFile>,
  particle: Particle,
): Particle {
  const { type } = keys.config;
  const factor = keys.sized('size', [1, type === 'mesh' ? 3 : 2], [1]);
  const size = (factor.length > particle.size.length ? factor : particle.size).map((_, axis) => {
    const own = particle.size[axis] ?? particle.size[0];
    return keys.config.size === undefined ? own : finiteOrZero(mul(own, factor[axis] ?? factor[0]));
  });
  if (type === 'links' || !keys.config.color) return { ...particle, size };
  const color = keys.color('color').map((channel, i) => finiteOrZero(mul(channel, particle.color[i])));
  return { ...particle, size, color };
}

function limitOf(keys: Keys<DrawFile>, { stages: { camera }, sizeUnit }: DrawnParticle) {
  const { minSize, maxSize } = keys.config;
  if (typeof minSize === 'number' && typeof maxSize === 'number' && minSize > maxSize)
    keys.refuse(['minSize'], `minSize (${minSize}) is greater than maxSize (${maxSize})`);
  return (halfSize: Vector, w: F32): Vector => {
    const pixels = div(length(camera.toPixels(camera.axesOf(sizeUnit, w)[1])), max(abs(w), 1e-9));
    const longer = mul(max(abs(halfSize[0]), abs(halfSize[1])), 2);
    const share = max(div(mul(longer, pixels), camera.viewport[1]), 1e-20);
    const raised = max(share, finiteOrZero(keys.number('minSize')));
    const held = maxSize === undefined ? raised : min(raised, max(0, keys.number('maxSize')));
    return times(halfSize, div(held, share));
  };
}

/** The surface that `lower` makes, under `minSize`, `maxSize` and `flip`. */
export function lowerAdjusted(
  keys: Keys<DrawFile>,
  particle: DrawnParticle,
  lower: (keys: Keys<DrawFile>, particle: DrawnParticle) => Surface,
): Surface {
  const isLimited = keys.config.minSize || keys.config.maxSize !== undefined;
  const surface = lower(keys, isLimited ? { ...particle, limit: limitOf(keys, particle) } : particle);
  const flip = keys.sized('flip', [1, 2], [0]);
  const uv = surface.uv.map((x, axis) => select(less(0.5, flip[axis] ?? flip[0]), sub(1, x), x));
  return { ...surface, uv };
}
