import { turnedBy } from '../ir/library/euler.js';
import type { Transform } from './transform-key.js';
import { UNIT_AXES } from '../ir/library/geometry.js';

const AXES = [0, 1, 2];

/** The least share of the longest axis that another counts as, where a transform must have an inverse. */
const THINNEST = 1e-4;
const SMALLEST = 1e-9;

/** A right angle gives exact zeros, which cost nothing. */
const snapped = (x: number): number => (Math.abs(x - Math.round(x)) < 3e-7 ? Math.round(x) + 0 : x);

export const scalesOf = ({ scale = 1 }: Transform): number[] =>
  AXES.map((axis) => (typeof scale === 'number' ? scale : scale[axis]));

/** The columns of the rotation, each times its factor. */
export function axesOf({ rotation = [0, 0, 0] }: Transform, factors: readonly number[]): number[][] {
  const turned = turnedBy(
    UNIT_AXES,
    rotation.map((degrees) => degrees % 360),
  ) as number[][];
  return turned.map((column, axis) => column.map((x) => snapped(x) * factors[axis] + 0));
}

/** In the form of an instance's frame: the longest axis of the basis is 1, and none is flat. */
export function poseOf(transform: Transform): { origin: number[]; basis: number[][]; scale: number } {
  const scales = scalesOf(transform);
  const scale = Math.max(...scales.map(Math.abs), SMALLEST);
  const shares = scales.map((x) => (x < 0 ? -1 : 1) * Math.max(Math.abs(x) / scale, THINNEST));
  return { origin: transform.position ?? [0, 0, 0], basis: axesOf(transform, shares), scale };
}
