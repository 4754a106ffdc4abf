import { frameCells, frameView, type Camera, type View } from 'iskra/raster';
import { cross, dot, radians, scaled, sum, type Point } from './vectors.js';

/** A camera that can turn about the point that it looks at. */
export interface Pose {
  readonly target: Point;
  /** The units that the picture is high, at the target. */
  readonly height: number;
  /** Degrees. At zero it looks down -z. */
  readonly yaw: number;
  readonly pitch: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Degrees from the picture's bottom to its top, in perspective. */
export const FIELD_OF_VIEW = 35;
/** The near and the far plane, as multiples of the distance to the target. */
const [NEAR, FAR] = [0.02, 400];

const FOCAL_LENGTH = 1 / Math.tan(radians(FIELD_OF_VIEW / 2));

/** From the target to the eye, in perspective. */
export const distanceOf = ({ height }: Pose): number => (height / 2) * FOCAL_LENGTH;

export const eyeOf = (pose: Pose): Point => sum(pose.target, scaled(basisOf(pose)[2], distanceOf(pose)));

export const depthRangeOf = (pose: Pose): [near: number, far: number] => [
  NEAR * distanceOf(pose),
  FAR * distanceOf(pose),
];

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

function viewFrom(eye: Point, pose: Pose): number[] {
  const rows = basisOf(pose);
  const turn = [0, 1, 2].flatMap((axis) => [...rows.map((row) => row[axis]), 0]);
  return [...turn, ...rows.map((row) => -dot(row, eye)), 1];
}

/** Orthographic, as players have it. `size` is in device pixels. On a grid the pose's turn does not count. */
export function cameraOf(pose: Pose, { width, height }: Size, isOnGrid: boolean): Camera {
  const view: View = { center: [pose.target[0], pose.target[1]], height: pose.height };
  if (isOnGrid) return frameCells(view, width, height);
  return { view: viewFrom(pose.target, pose), projection: frameView(view, width / height).projection };
}

export function perspectiveOf(pose: Pose, { width, height }: Size): Camera {
  const [near, far] = depthRangeOf(pose);
  // prettier-ignore
  const projection = [
    (FOCAL_LENGTH * height) / width, 0, 0, 0,
    0, FOCAL_LENGTH, 0, 0,
    0, 0, (far + near) / (near - far), -1,
    0, 0, (2 * far * near) / (near - far), 0,
  ];
  return { view: viewFrom(eyeOf(pose), pose), projection };
}
