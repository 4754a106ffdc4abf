import type { DrawPlan } from '../../plan/plan.js';

// The picture plane has the view's x and y, in an emitter's size unit. What is laid out in it follows the axes
// of the projection, so it is still right in a target that is upside down, and turns with a 2D host's container.

type SizeUnit = DrawPlan['sizeUnit'];

const AXES = ['scene.projection[0].xy', 'scene.projection[1].xy'];

/** From the world to clip space: a point with a `w` of 1, a direction with 0. */
export const project = (vector: string, w: 0 | 1): string =>
  `scene.projection * (scene.view * vec4f(${vector}, ${w}.0))`;

/** The steps in clip space's x and y for one unit along each axis of the picture plane, where the clip w is `w`. */
const axesOf = (unit: SizeUnit, w = 'center.w'): string[] =>
  unit === 'pixels'
    ? AXES.map(
        (axis) => `(normalize(${axis} * scene.viewport) * 2.0 * scene.pixelRatio * ${w} / scene.viewport)`,
      )
    : AXES;

/** Those steps as a vec4f: xy for the plane's x, zw for its y. */
export const clipPerUnit = (unit: SizeUnit, w?: string): string => `vec4f(${axesOf(unit, w).join(', ')})`;

/** Of a `clipPerUnit`. Negative where the picture is mirrored. */
export const determinant = (axes: string): string => `(${axes}.x * ${axes}.w - ${axes}.y * ${axes}.z)`;

/** A vec2f of the picture plane as a step in clip space from the vec4f `center`. */
export const toClip = (unit: SizeUnit, offset: string): string =>
  unit === 'pixels'
    ? `vec4f(${axesOf(unit)
        .map((axis, i) => `(${offset}).${'xy'[i]} * ${axis}`)
        .join(' + ')}, 0.0, 0.0)`
    : `scene.projection * vec4f(${offset}, 0.0, 0.0)`;

export const scaled = (unit: SizeUnit, size: string): string =>
  unit === 'pixels' ? size : `(${size} * scene.sizeScale)`;

/** Leaves alone what the near plane is to cut off. */
export const LOG_DEPTH = `if (scene.logDepth.x > 0.0 && clip.z > -clip.w) {
clip.z = (log2(clip.w * scene.logDepth.x + scene.logDepth.y) * scene.logDepth.z + scene.logDepth.w) * clip.w;
}`;
