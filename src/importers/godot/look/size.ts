import type { Value } from '../../../compiler/modules/values/schema.js';
import { short } from '../../shared/numbers.js';
import { product } from '../../shared/values.js';
import type { System } from '../system.js';
import { type Curve, readCurves } from '../values/curve.js';
import { readScale, readSpan } from '../values/parameter.js';
import { curveValue, valueOf } from '../values/print.js';

/** One value, or one for each of `axes` where the curves differ. */
function perAxis(
  curves: readonly Curve[] | undefined,
  axes: readonly number[],
  over?: string,
): Value | undefined {
  const values = curves && axes.map((axis) => curveValue(curves[axis] ?? curves[0], over));
  return values?.every((value) => JSON.stringify(value) === JSON.stringify(values[0])) ? values[0] : values;
}

/**
 * The size of a shape whose `sides` lie along the particle's `axes`. It is one number where all sides keep to
 * `proportions`, which are those of the texture.
 */
export function sizeOf(
  system: System,
  sides: readonly number[],
  axes: readonly number[],
  proportions: readonly number[],
): Value {
  const { process, isGpu, pace } = system;
  const { span, curves } = readScale(process, isGpu);
  const [slow, fast] = readSpan(process, 'scale_over_velocity');
  const over = `length(velocity) / ${short(Math.max((fast - slow) * pace, 0.001))}`;
  const factors = [
    perAxis(curves, axes),
    perAxis(readCurves(process.resource('scale_over_velocity_curve')), axes, over),
  ];
  return product(shapeOf(sides, proportions, !factors.some(Array.isArray)), valueOf({ span }), ...factors);
}

export function shapeOf(sides: readonly number[], proportions: readonly number[], isEven = true): Value {
  const fits = sides.every(
    (side, i) => Math.abs(side * proportions[0] - sides[0] * proportions[i]) <= 1e-6 * Math.abs(side),
  );
  return fits && isEven ? sides[0] : sides.map(short);
}
