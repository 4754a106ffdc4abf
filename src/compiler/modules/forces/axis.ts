import * as v from 'valibot';
import { minus, type Vector } from '../../ir/library/vector.js';
import type { Keys } from '../keys.js';
import { described, type Shaped } from '../schema.js';
import { vector } from '../values/schema.js';
import { perpendicular } from '../../ir/library/geometry.js';

export const AXIS_KEYS = {
  center: described('A point on the axis. Default: the origin.', v.optional(vector)),
  axis: described(
    'The direction of the axis. With the axis pointing at you, a positive `value` turns anticlockwise. Default: up. For a 2D effect, use `[0, 0, 1]`.',
    v.optional(vector),
  ),
};

/** A line through a centre. */
export interface Axis {
  readonly center: Vector;
  readonly direction: Vector;
  /** From the line straight out to a point. */
  offsetOf(point: Vector): Vector;
}

export function axisOf(keys: Pick<Keys<Shaped<typeof AXIS_KEYS>>, 'vector' | 'direction'>): Axis {
  const center = keys.vector('center');
  const direction = keys.direction('axis', [0, 1, 0], 'an axis');
  return {
    center,
    direction,
    offsetOf: (point) => perpendicular(minus(point, center), direction),
  };
}
