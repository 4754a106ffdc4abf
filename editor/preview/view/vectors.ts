export type Point = readonly number[];

export const ORIGIN: Point = [0, 0, 0];
export const AXES: readonly Point[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

export const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export const cross = (a: Point, b: Point): Point =>
  [1, 2, 0].map((i) => a[i] * b[(i + 1) % 3] - a[(i + 1) % 3] * b[i]);

export const scaled = (a: Point, factor: number): Point => a.map((x) => x * factor);

export const sum = (...points: Point[]): Point =>
  points.reduce((a, b) => a.map((x, axis) => x + b[axis]), ORIGIN);

export const unit = (a: Point): Point => scaled(a, 1 / (Math.hypot(...a) || 1));

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;

export const minus = (a: Point, b: Point): Point => a.map((x, axis) => x - b[axis]);

export const between = (from: Point, to: Point, share: number): Point =>
  sum(from, scaled(minus(to, from), share));
