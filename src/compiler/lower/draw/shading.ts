import { max, min, mul } from '../../ir/builder.js';
import { saturate } from '../../ir/library/scalar.js';
import type { Vector } from '../../ir/library/vector.js';
import type { DrawStages } from '../../modules/drawing/stages.js';
import type { Surface } from '../../modules/drawing/surface.js';
import type { Fragment } from './split-stages.js';

/** The most that a half float holds. An infinity in a target would spread through a bloom. */
export const BRIGHTEST = 65504;

/** A straight sRGB colour under the host's tint, as the target holds it, but not premultiplied. */
export function lightOf(stages: DrawStages, color: Vector): Vector {
  return color.map((channel, i) => {
    const tint = stages.camera.tint[i];
    const tinted = mul(saturate(channel), min(1, tint));
    // The sRGB curve ends at 1, so the factors above that are not decoded.
    return i < 3 ? mul(stages.toTarget(tinted), mul(max(1, channel), max(1, tint))) : tinted;
  });
}

function tintOf(stages: DrawStages, color: Vector): Vector {
  const [red, green, blue, alpha] = lightOf(stages, color);
  return [...[red, green, blue].map((channel) => min(BRIGHTEST, mul(min(channel, BRIGHTEST), alpha))), alpha];
}

/** The colour of a pixel: its premultiplied texel times the particle's colour. */
export function lowerShading(stages: DrawStages, surface: Surface, texel: Vector): Fragment {
  const tint = tintOf(stages, surface.color);
  const color = texel.map((channel, i) => mul(i < 3 ? stages.toTarget(channel, texel[3]) : channel, tint[i]));
  return { color, cover: surface.cover, discard: 0 };
}
