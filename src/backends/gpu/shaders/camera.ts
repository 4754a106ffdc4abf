import type { DrawPlan } from '../../../compile/plan.js';

// The picture plane has the view's x and y, in an emitter's size unit. What is laid out in it follows the signs
// of the projection, so it is still right in a target that is upside down.

type SizeUnit = DrawPlan['sizeUnit'];

const DIAGONAL = 'vec2f(scene.projection[0].x, scene.projection[1].y)';

/** From the world to clip space: a point with a `w` of 1, a direction with 0. */
export const project = (vector: string, w: 0 | 1): string =>
  `scene.projection * (scene.view * vec4f(${vector}, ${w}.0))`;

/** Clip space's x and y for one unit of the picture plane, where the clip w is `w`. */
export const clipPerUnit = (unit: SizeUnit, w = 'center.w'): string =>
  unit === 'pixels' ? `(sign(${DIAGONAL}) * 2.0 * scene.pixelRatio * ${w} / scene.viewport)` : DIAGONAL;

/** A vec2f of the picture plane as a step in clip space from the vec4f `center`. */
export const toClip = (unit: SizeUnit, offset: string): string =>
  unit === 'pixels'
    ? `vec4f(${offset} * ${clipPerUnit(unit)}, 0.0, 0.0)`
    : `scene.projection * vec4f(${offset}, 0.0, 0.0)`;

export const scaled = (unit: SizeUnit, size: string): string =>
  unit === 'pixels' ? size : `(${size} * scene.sizeScale)`;

/** Leaves alone what the near plane is to cut off. */
export const LOG_DEPTH = `if (scene.logDepth.x > 0.0 && clip.z > -clip.w) {
clip.z = (log2(clip.w * scene.logDepth.x + scene.logDepth.y) * scene.logDepth.z + scene.logDepth.w) * clip.w;
}`;
