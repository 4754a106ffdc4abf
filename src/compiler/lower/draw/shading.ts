import { SCENE_WORDS, type DrawPlan } from '../../../plan/draw.js';
import { div, max, min, mul } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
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

/**
 * A halo is painted as sRGB, and an alpha of 0.1 that is blended as linear light looks like 0.35. So below this alpha
 * of a texel, the sRGB curve is applied to alpha too. Applied all the way up, it would dim what builds up from many particles.
 */
function faintAlphaOf(stages: DrawStages, color: Vector, tint: Vector, blend?: DrawPlan['blend']): F32 {
  const [faint] = stages.scene(SCENE_WORDS.faintAlpha, 1);
  // Added light is faint by the particle's alpha too, unless a colour over 1 makes up for that.
  if (blend === 'add' || blend === 'screen' || blend === 'subtract')
    return div(
      faint,
      tint.reduce((a, b) => max(a, b), 1e-6),
    );
  // What is dark looks thinner in linear light already.
  return blend === 'alpha' ? mul(faint, saturate(max(color[0], max(color[1], color[2])))) : 0;
}

/** The colour of a pixel: its premultiplied texel times the particle's colour. */
export function lowerShading(
  stages: DrawStages,
  surface: Surface,
  texel: Vector,
  blend?: DrawPlan['blend'],
): Fragment {
  const tint = tintOf(stages, surface.color);
  const faint = faintAlphaOf(stages, surface.color, tint, blend);
  const scale = faint === 0 ? texel[3] : max(texel[3], faint);
  const color = texel.map((channel, i) =>
    mul(i < 3 || faint !== 0 ? stages.toTarget(channel, scale) : channel, tint[i]),
  );
  return { color, cover: surface.cover, discard: 0 };
}
