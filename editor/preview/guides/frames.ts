import type { EmitterFile } from 'iskra';
import { axesOf, scalesOf, turnedBy, type Params } from 'iskra/tools';
import type { ParamNumbers } from '../effect/constants.js';
import { AXES, cross, dot, minus, ORIGIN, scaled, sum, type Point } from '../view/vectors.js';

/** Where one space lies in another. */
export interface Frame {
  readonly origin: Point;
  readonly axes: readonly Point[];
}

export const frameAt = (origin: Point): Frame => ({ origin, axes: AXES });

export const WORLD = frameAt(ORIGIN);

/** That of the `transform` of an emitter or of a shape. */
export const frameOf = (transform: EmitterFile['transform'] = {}): Frame => ({
  origin: transform.position ?? ORIGIN,
  axes: axesOf(transform, scalesOf(transform)),
});

/** That of a collider, or of the instance. */
export const turnedFrame = (origin: Point, degrees: Point): Frame => ({
  origin,
  axes: turnedBy(AXES, degrees) as Point[],
});

const vectorFrom = ({ axes }: Frame, vector: Point): Point =>
  sum(...axes.map((axis, i) => scaled(axis, vector[i])));

export const pointFrom = (frame: Frame, point: Point): Point => sum(frame.origin, vectorFrom(frame, point));

/** A frame that is scaled to nothing along an axis takes no part of the vector there. */
export function vectorInto({ axes }: Frame, vector: Point): Point {
  const others = (i: number): Point => cross(axes[(i + 1) % 3], axes[(i + 2) % 3]);
  const volume = dot(axes[0], others(0));
  return axes.map((axis, i) =>
    volume ? dot(vector, others(i)) / volume : dot(vector, axis) / (dot(axis, axis) || 1),
  );
}

export const nested = (outer: Frame, inner: Frame): Frame => ({
  origin: pointFrom(outer, inner.origin),
  axes: inner.axes.map((axis) => vectorFrom(outer, axis)),
});

/** The params as the keys of a frame read them: one in world space stays where it is. */
export function paramsIn(frame: Frame, values: ParamNumbers, params: Params): ParamNumbers {
  return new Map(
    Array.from(values, ([name, value]) => {
      if (!params.get(name)?.isWorld) return [name, value];
      const [x, y, z = 0] = value;
      return [name, vectorInto(frame, minus([x, y, z], frame.origin)).slice(0, value.length)];
    }),
  );
}
