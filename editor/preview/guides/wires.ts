import { AXES, cross, ORIGIN, radians, scaled, sum, unit, type Point } from '../view/vectors.js';
import { pointFrom, type Frame } from './frames.js';

/** A line through its points. One point alone is a dot. */
export type Wire = readonly Point[];

export const AXIS_COLORS = ['#f0656b', '#5fbf6a', '#5aa2f5'];

const SEGMENTS = 48;
const [X, Y, Z] = AXES;

/** From `start` to `end` degrees, turning from the axis `u` towards `v`. */
export function arc(radius: number, [u, v] = [X, Y], center = ORIGIN, start = 0, end = 360): Wire {
  return Array.from({ length: SEGMENTS + 1 }, (_, i) => {
    const angle = radians(start + ((end - start) * i) / SEGMENTS);
    return sum(center, scaled(u, radius * Math.cos(angle)), scaled(v, radius * Math.sin(angle)));
  });
}

export const ball = (radius: number, center = ORIGIN): Wire[] =>
  AXES.map((u, i) => arc(radius, [u, AXES[(i + 1) % 3]], center));

/** The twelve edges of a box. */
export function edges(size: Point): Wire[] {
  const half = AXES.map((axis, i) => scaled(axis, size[i] / 2));
  return half.flatMap((along, i) =>
    [
      [1, 1],
      [1, -1],
      [-1, 1],
      [-1, -1],
    ].map(([a, b]) => {
      const middle = sum(scaled(half[(i + 1) % 3], a), scaled(half[(i + 2) % 3], b));
      return [sum(middle, along), sum(middle, scaled(along, -1))];
    }),
  );
}

/** A square of lines, which reaches `reach` from its centre along `u` and `v`. */
export function lattice(center: Point, [u, v]: readonly Point[], reach: number, lines: number): Wire[] {
  const offsets = Array.from({ length: lines + 1 }, (_, i) => reach * ((2 * i) / lines - 1));
  return [
    [u, v],
    [v, u],
  ].flatMap(([along, across]) =>
    offsets.map((offset) =>
      [-reach, reach].map((end) => sum(center, scaled(along, end), scaled(across, offset))),
    ),
  );
}

export const moved = (wires: readonly Wire[], by: Point): Wire[] =>
  wires.map((wire) => wire.map((point) => sum(point, by)));

export const placed = (wires: readonly Wire[], frame: Frame): Wire[] =>
  wires.map((wire) => wire.map((point) => pointFrom(frame, point)));

/** Two directions at right angles to a unit vector, and to each other. */
export function planeAcross(normal: Point): [Point, Point] {
  const u = unit(cross(normal, Math.abs(normal[2]) < 0.9 ? Z : X));
  return [u, cross(normal, u)];
}
