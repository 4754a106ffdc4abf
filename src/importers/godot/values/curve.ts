import { firstIndex } from '../../shared/keyframes.js';
import type { Item } from '../scene/item.js';
import { numbersOf } from '../text/variant.js';

export type CurvePoint = readonly [t: number, value: number, inSlope: number, outSlope: number];

/** Godot's `Curve`: a Hermite spline that holds its ends. */
export class Curve {
  constructor(readonly points: readonly CurvePoint[]) {}

  get knots(): number[] {
    return this.points.map(([t]) => t);
  }

  at(t: number): number {
    const { points } = this;
    const next = firstIndex(points.length, (i) => points[i][0] > t);
    if (next === 0 || next === points.length) return points[Math.max(next - 1, 0)][1];
    const [[t0, a, , out], [t1, b, into]] = [points[next - 1], points[next]];
    const [span, u] = [t1 - t0, (t - t0) / (t1 - t0)];
    return a + (b - a) * u * u * (3 - 2 * u) + span * u * (1 - u) * (out * (1 - u) - into * u);
  }

  mapped(factor: number, bias = 0): Curve {
    return new Curve(
      this.points.map(([t, y, into, out]) => [t, y * factor + bias, into * factor, out * factor]),
    );
  }
}

export const ONE = new Curve([[0, 1, 0, 0]]);

/** A point is saved as its place, two slopes and two modes. */
const FIELDS = 5;

/** Of a `Curve` or a `CurveTexture`. */
export function readCurve(item: Item | undefined): Curve | undefined {
  if (!item) return undefined;
  if (item.type === 'CurveTexture') return readCurve(item.resource('curve'));
  if (item.type === 'CurveXYZTexture') return readCurve(item.resource('curve_x'));
  if (item.type !== 'Curve') {
    item.lose('', 'dropped', item.file?.fault ?? 'only a curve is read here');
    return undefined;
  }
  const data = item.value('_data') ?? [];
  if (!Array.isArray(data)) return item.refuse('_data', 'expected a list of points');
  const points: CurvePoint[] = [];
  for (let i = 0; i < data.length; i += FIELDS) {
    const place = numbersOf(data[i]);
    if (place?.length !== 2) return item.refuse('_data', 'expected a Vector2 for each point');
    const [into, out] = [data[i + 1], data[i + 2]].map((slope) =>
      Number.isFinite(slope) ? Number(slope) : 0,
    );
    points.push([place[0], place[1], into, out]);
  }
  return points.length > 0 ? new Curve(points.sort((a, b) => a[0] - b[0])) : ONE.mapped(0);
}

/** Three for a `CurveXYZTexture`, and else one. */
export function readCurves(item: Item | undefined): Curve[] | undefined {
  if (item?.type === 'CurveXYZTexture')
    return [...'xyz'].map((axis) => readCurve(item.resource(`curve_${axis}`)) ?? ONE);
  const curve = readCurve(item);
  return curve && [curve];
}
