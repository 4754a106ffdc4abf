import type { DrawPlan } from '../../plan/plan.js';
import type { Dialect } from './dialect.js';
import type { Sprite } from './fetch-sprite.js';

const toLinear = (color: string): string =>
  `mix(${color} / 12.92, pow((${color} + 0.055) / 1.055, vec3f(2.4)), step(vec3f(0.04045), ${color}))`;

/** The most that a half float holds. An infinity in a target would spread through a bloom. */
const BRIGHTEST = '65504.0';

/** Declares the sprite's straight colour: `paint` holds it up to 1, and `intensity` is each channel's factor above that. */
export function declarePaint({ declare }: Dialect, sprite: Sprite): string {
  const color = sprite.vector('color', 4);
  return `${declare('vec4f', 'paint', `clamp(${color}, vec4f(0.0), vec4f(1.0)) * scene.tint`)}
${declare('vec3f', 'intensity', `clamp(${color}.rgb, vec3f(1.0), vec3f(${BRIGHTEST}))`)}`;
}

/** From `paint` to the varying `tint`. The sRGB curve ends at 1, so a channel above that is not decoded. */
export const SET_TINT = `if (scene.isLinear > 0.0) { paint = vec4f(${toLinear('paint.rgb')}, paint.a); }
tint = vec4f(min(paint.rgb * intensity * paint.a, vec3f(${BRIGHTEST})), paint.a);`;

/** From `texel`, `tint` and the f32 `cover` to `color`. */
export function shade({ declare, grade = '' }: Dialect, blend: DrawPlan['blend']): string {
  return `if (scene.isLinear > 0.0) {
${declare('vec3f', 'straight', 'texel.rgb / max(texel.a, 1e-4)')}
texel = vec4f(${toLinear('straight')} * texel.a, texel.a);
}
${declare('vec4f', 'color', 'texel * tint * cover')}
if (color.a <= 0.0) { discard; }
${grade}
${blend === 'screen' ? 'color = min(color, vec4f(1.0));' : ''}
${blend === 'add' || blend === 'screen' ? 'color.a = min(1.0, max(color.r, max(color.g, color.b)));' : ''}`;
}
