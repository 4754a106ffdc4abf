import type { DrawFile } from '../../compiler/schema/draw.js';
import type { EmitterFile } from '../../compiler/schema/emitter.js';
import { passesOf } from './blend.js';
import type { Timing } from './emission.js';
import { facingOf } from './facing.js';
import { colorOverLife, rotationOf, sizeOf } from './look.js';
import { hasRamp, materialOf } from './material.js';
import { sheetOf } from './sheet.js';
import type { System } from './system.js';
import type { Vector } from './terms.js';
import type { Texture } from './texture.js';

type Appearance = Pick<EmitterFile, 'size' | 'rotation' | 'color' | 'draw'>;

export function appearanceOf(
  system: System,
  timing: Timing,
  texture: Texture,
  direction: Vector,
): Appearance {
  const shader = system.get('customShader');
  if (shader.exists)
    shader.lose('dropped', "a custom shader is not run; the system's texture and blend are kept");
  const passes = passesOf(system);
  const facing = facingOf(system, direction);
  const sheet = sheetOf(system, texture);
  // A ramp needs the alpha that the blend then ignores.
  const color = colorOverLife(system, Boolean(passes[0].ignoresAlpha) && !hasRamp(system));
  const draws = passes.map((pass): DrawFile => {
    const { blend, ignoresAlpha } = pass;
    const material = materialOf(system, pass, color);
    return {
      ...facing.keys,
      texture: texture.texture,
      ...(texture.isNearest && !texture.isLost && { filter: 'nearest' }),
      ...(sheet.flipbook && { flipbook: sheet.flipbook }),
      ...((facing.isMirrored || sheet.isUpsideDown) && { flip: [+facing.isMirrored, +sheet.isUpsideDown] }),
      ...(material.length > 0 && { material }),
      blend,
      ...(ignoresAlpha && !texture.isLost && { premultiplied: true }),
      fog: false,
    };
  });
  const rotation = rotationOf(system, facing.isMirrored ? -1 : 1);
  return {
    size: sizeOf(system, timing, sheet.width === sheet.height),
    ...(rotation !== 0 && { rotation }),
    color,
    draw: draws.length > 1 ? draws : draws[0],
  };
}
