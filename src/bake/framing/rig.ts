import { type Point, dot, unit, cross } from '../../math/vector.js';
import type { View } from '../../render/batches.js';
import { type Camera, frameView, heightShown } from '../../render/camera.js';
import { CELL_ASPECT, frameStretched } from '../../render/frame-cells.js';
import type { CameraOptions } from './options.js';

const USUAL_FOV = 50;
/** The near plane, in distances to the subject. There is no far one. */
const NEAR = 0.001;

/** A camera that can slide and zoom, but not turn. */
export interface Rig {
  readonly camera: Camera;
  /** In proportion to the height that it shows of its subject. */
  readonly scale: number;
  /** Only if it looks down -z as a player does. */
  readonly view?: View;
  /**
   * Slides by `x` and `y`, and zooms out until what had the w of `nearest` has `back` more. All are in clip space,
   * where w is 1 with no perspective.
   */
  moved(x: number, y: number, back: number, nearest: number): Rig;
}

export function flatRig(view: View, aspect: number, hasCells: boolean): Rig {
  const stretch = hasCells ? CELL_ASPECT : 1;
  const height = heightShown(view, aspect * stretch);
  return {
    camera: frameStretched(view, aspect, stretch, {}),
    scale: height,
    view,
    moved(x, y, back) {
      const [across, up] = view.center;
      const center = [across + (x * height * aspect * stretch) / 2, up + (y * height) / 2] as const;
      return flatRig({ center, height: height * (1 + back) }, aspect, hasCells);
    },
  };
}

/** `axes` point right, up and back. With no `slope`, the tangent of half the fov, `scale` is a height and not a distance. */
function turnedRig(eye: Point, axes: Point[], scale: number, aspect: number, slope?: number): Rig {
  const view = [0, 1, 2].flatMap((i) => [...axes.map((axis) => axis[i]), 0]);
  view.push(...axes.map((axis) => -dot(axis, eye)), 1);
  const projection = slope
    ? [1 / slope / aspect, 0, 0, 0, 0, 1 / slope, 0, 0, 0, 0, -1, -1, 0, 0, -2 * NEAR * scale, 0]
    : frameView({ center: [0, 0], height: scale }, aspect).projection;
  return {
    camera: { view, projection },
    scale,
    moved(x, y, back, nearest) {
      const steps = [x / projection[0], y / projection[5], slope ? back : 0];
      const to = eye.map((part, i) => axes.reduce((sum, axis, n) => sum + axis[i] * steps[n], part));
      return turnedRig(to, axes, slope ? nearest + back : scale * (1 + back), aspect, slope);
    },
  };
}

export function cameraRig(options: CameraOptions, view: View, aspect: number): Rig {
  const { position, target = [...view.center, 0], fov = USUAL_FOV, orthographic } = options;
  const away = Array.from(position, (part, i) => part - target[i]);
  const distance = Math.hypot(...away);
  if (!(distance > 1e-9)) throw new RangeError(`the camera stands at what it looks at, ${target.join(',')}`);
  const back = unit(away);
  const right = back[0] || back[2] ? unit([back[2], 0, -back[0]]) : [1, 0, 0];
  const axes = [right, cross(back, right), back];
  return orthographic
    ? turnedRig([...position], axes, heightShown(view, aspect), aspect)
    : turnedRig([...position], axes, distance, aspect, Math.tan((fov * Math.PI) / 360));
}
