import { frameCells, frameView, type Camera, type View } from 'iskra/raster';
import { cross, dot, radians, scaled, sum, type Point } from './vectors.js';

/** An orthographic camera, as players have, that can also turn about the point that it looks at. */
export interface Pose {
  readonly target: Point;
  /** The units that the picture is high. */
  readonly height: number;
  /** Degrees. At zero it looks down -z. */
  readonly yaw: number;
  readonly pitch: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const poseOf = ({ center: [x, y], height }: View): Pose => ({
  target: [x, y, 0],
  height,
  yaw: 0,
  pitch: 0,
});

export const isTurned = ({ yaw, pitch }: Pose): boolean => yaw !== 0 || pitch !== 0;

/** The world's directions to the picture's right, to its top, and towards the viewer. */
export function basisOf(pose: Pose): [right: Point, up: Point, back: Point] {
  const [yaw, pitch] = [radians(pose.yaw), radians(pose.pitch)];
  const right = [Math.cos(yaw), 0, -Math.sin(yaw)];
  const back = [Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch)];
  return [right, cross(back, right), back];
}

/** `size` is in device pixels. On a grid the pose's turn does not count. */
export function cameraOf(pose: Pose, { width, height }: Size, isOnGrid: boolean): Camera {
  const view: View = { center: [pose.target[0], pose.target[1]], height: pose.height };
  if (isOnGrid) return frameCells(view, width, height);
  const rows = basisOf(pose);
  const turn = [0, 1, 2].flatMap((axis) => [...rows.map((row) => row[axis]), 0]);
  return {
    view: [...turn, ...rows.map((row) => -dot(row, pose.target)), 1],
    projection: frameView(view, width / height).projection,
  };
}

/** Goes between the world and the pixels of a picture, y down, under an orthographic camera. */
export class Lens {
  /** Pixels to the right and down for a unit along each axis. */
  private readonly rows: readonly Point[];
  private readonly origin: Point;

  constructor({ view, projection }: Camera, { width, height }: Size) {
    const scales = [(projection[0] * width) / 2, (-projection[5] * height) / 2];
    this.rows = scales.map((scale, row) => scaled([view[row], view[4 + row], view[8 + row]], scale));
    this.origin = [width / 2 + scales[0] * view[12], height / 2 + scales[1] * view[13]];
  }

  project(point: Point): [x: number, y: number] {
    return [this.origin[0] + dot(this.rows[0], point), this.origin[1] + dot(this.rows[1], point)];
  }

  /** The move across the line of sight that shows as so many pixels. */
  move(right: number, down: number): Point {
    return sum(...this.rows.map((row, i) => scaled(row, [right, down][i] / dot(row, row))));
  }

  /** The point that shows at a pixel, and is as far away as `beside`. */
  pointAt(x: number, y: number, beside: Point): Point {
    const [fromX, fromY] = this.project(beside);
    return sum(beside, this.move(x - fromX, y - fromY));
  }
}
