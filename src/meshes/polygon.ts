import { cross, dot, minus, pointAt, type Point } from '../math/vector.js';

/** The search for an ear takes the cube of this at worst. A polygon with more corners becomes a fan. */
const MOST_SEARCHED = 128;

/** Cuts a flat polygon into triangles. One with a dent, such as a star, has its ears clipped one by one. */
export function triangulate(corners: number[], positions: readonly number[]): number[] {
  if (corners.length === 3) return corners;
  const triangles: number[] = [];
  const points: Point[] = corners.map((corner) => pointAt(positions, corner));
  const normal = points
    .map((point, i) => cross(minus(point, points[0]), minus(points[(i + 1) % points.length], points[0])))
    .reduce<Point>((sum, area) => sum.map((x, axis) => x + area[axis]), [0, 0, 0]);
  const turn = (a: Point, b: Point, c: Point): number => dot(normal, cross(minus(b, a), minus(c, a)));
  const around = <T>(list: T[], i: number): T[] => [
    list.at(i - 1) as T,
    list[i],
    list[(i + 1) % list.length],
  ];
  const isEar = (_: Point, i: number): boolean => {
    const [a, b, c] = around(points, i);
    const isWithin = (p: Point): boolean => turn(a, b, p) > 0 && turn(b, c, p) > 0 && turn(c, a, p) >= 0;
    return turn(a, b, c) > 0 && !points.some((p) => p !== a && p !== b && p !== c && isWithin(p));
  };
  const hasDent = (): boolean =>
    points.some((_, i) => turn(...(around(points, i) as [Point, Point, Point])) < 0);
  while (points.length > 3 && points.length <= MOST_SEARCHED && hasDent()) {
    const ear = points.findIndex(isEar);
    if (ear < 0) break;
    triangles.push(...around(corners, ear));
    for (const list of [points, corners]) list.splice(ear, 1);
  }
  for (let i = 2; i < corners.length; i++) triangles.push(corners[0], corners[i - 1], corners[i]);
  return triangles;
}
