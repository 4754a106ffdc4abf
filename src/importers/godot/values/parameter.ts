import type { Span } from '../../shared/numbers.js';
import type { Item } from '../scene/item.js';
import { type Curve, ONE, readCurve, readCurves } from './curve.js';

/** A number that each particle draws from `span`, times a curve over its life: one, or one for each axis. */
export interface Parameter {
  readonly span: Span;
  readonly curves?: readonly Curve[];
}

/** The editor's sliders leave such numbers as 2e-12 for a zero. */
export const isZero = ({ span }: Parameter): boolean => span.every((end) => Math.abs(end) < 1e-9);

/** In Godot 3 their randomness reaches from -1, and that of the others from 0. */
const SIGNED = ['angular_velocity', 'hue_variation'];

/** Godot 3 adds the curve to the value, and multiplies the sum by a random share. */
function readOld(process: Item, name: string): Parameter {
  const value = process.number(name);
  const least = 1 - process.number(`${name}_random`) * (SIGNED.includes(name) ? 2 : 1);
  const curve = readCurve(process.resource(`${name}_curve`));
  return curve ? { span: [least, 1], curves: [curve.mapped(1, value)] } : { span: [least * value, value] };
}

export function readSpan(process: Item, name: string, fallback = 0): Span {
  const [min, max] = [process.number(`${name}_min`, fallback), process.number(`${name}_max`, fallback)];
  // The setter of each end drags the other along, and the maximum is set last.
  return [Math.min(min, max), process.value(`${name}_max`) === undefined ? Math.max(min, max) : max];
}

export function readParameter(process: Item, name: string, fallback = 0): Parameter {
  if (process.isGodot3) return readOld(process, name);
  const parameter = { span: readSpan(process, name, fallback) };
  return isZero(parameter)
    ? { span: [0, 0] }
    : { ...parameter, curves: readCurves(process.resource(`${name}_curve`)) };
}

export function readScale(process: Item, isGpu: boolean): Parameter {
  const name = isGpu ? 'scale' : 'scale_amount';
  if (process.flag('split_scale')) {
    const curves = [...'xyz'].map((axis) => readCurve(process.resource(`scale_curve_${axis}`)) ?? ONE);
    return { span: readSpan(process, name, 1), curves };
  }
  if (!process.isGodot3) return readParameter(process, name, 1);
  // Its randomness leads towards 1.
  const value = process.number(name, 1);
  const span: Span = [value, value + (1 - value) * process.number(`${name}_random`)];
  return { span, curves: readCurves(process.resource(`${name}_curve`)) };
}
