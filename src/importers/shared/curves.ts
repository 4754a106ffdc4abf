// The curves of other engines, as the simplest values that say the same.
import type { Value } from '../../compiler/modules/values/schema.js';
import { tidy } from './numbers.js';

export interface CurveKey {
  readonly time: number;
  readonly value: number;
  /** For each unit of time. Absent, it points at the neighbour. Infinite, the value holds until the next key. */
  readonly inSlope?: number;
  readonly outSlope?: number;
  /** The share of the segment's time that the Bezier handle spans. A third, the default, is a Hermite curve. */
  readonly inWeight?: number;
  readonly outWeight?: number;
}

const THIRD = 1 / 3;
/** The Hermite pieces that stand for one weighted segment. */
const PIECES = 8;

const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-5 * Math.max(1, Math.abs(a));

/** The time and the value of a segment at `s` from 0 to 1, and the slope there. */
function pointOn(from: CurveKey, to: CurveKey, s: number): [number, number, number] {
  const [width, rise] = [to.time - from.time, to.value - from.value];
  const [a, b] = [from.outWeight ?? THIRD, to.inWeight ?? THIRD];
  const [out, into] = [from.outSlope ?? rise / width, to.inSlope ?? rise / width];
  const cubic = (p: number, q: number, end: number): [number, number] => [
    3 * (1 - s) ** 2 * s * p + 3 * (1 - s) * s * s * q + s ** 3 * end,
    3 * (1 - s) ** 2 * p + 6 * (1 - s) * s * (q - p) + 3 * s * s * (end - q),
  ];
  const [x, dx] = cubic(a * width, (1 - b) * width, width);
  const [y, dy] = cubic(a * width * out, rise - b * width * into, rise);
  return [from.time + x, from.value + y, dx > 1e-9 ? dy / dx : s < 0.5 ? out : into];
}

const isStep = (from: CurveKey, to: CurveKey): boolean =>
  !Number.isFinite((from.outSlope ?? 0) + (to.inSlope ?? 0));

const isHermite = (from: CurveKey, to: CurveKey): boolean =>
  isNear(from.outWeight ?? THIRD, THIRD) && isNear(to.inWeight ?? THIRD, THIRD);

/** The `s` at which a segment reaches a time. */
function shareAt(from: CurveKey, to: CurveKey, time: number): number {
  if (isHermite(from, to)) return (time - from.time) / (to.time - from.time);
  let s = 0.5;
  for (let step = 0.25; step > 1e-9; step /= 2) s += pointOn(from, to, s)[0] < time ? step : -step;
  return s;
}

/** The keys are in order of time. The curve holds its ends, and is 0 if it has no keys. */
export function valueAt(keys: readonly CurveKey[], time: number): number {
  const next = keys.findIndex((key) => key.time > time);
  if (next < 1) return keys.at(next)?.value ?? 0;
  const [from, to] = [keys[next - 1], keys[next]];
  return isStep(from, to) ? from.value : pointOn(from, to, shareAt(from, to, time))[1];
}

/** Time, value, and the slopes in and out. */
type Knot = [number, number, number, number];

/** Hermite keys within 0 to 1, with steps as two keys at one time. */
function knotsOf(keys: readonly CurveKey[]): Knot[] {
  const knots: Knot[] = [];
  const add = ([time, value, slope]: number[]): void => {
    const last = knots.at(-1);
    if (last && isNear(last[0], time) && isNear(last[1], value)) last[3] = slope;
    else knots.push([Math.min(1, Math.max(0, last?.[0] ?? 0, time)), value, slope, slope]);
  };
  keys.slice(1).forEach((to, i) => {
    const from = keys[i];
    const [start, end] = [Math.max(0, from.time), Math.min(1, to.time)];
    if (start > end || (start === end && from.time < to.time)) return;
    if (start === end || isStep(from, to)) {
      add([start, from.value, 0]);
      add([end, from.value, 0]);
      if (to.time <= 1) add([end, to.value, 0]);
      return;
    }
    const [first, last] = [shareAt(from, to, start), shareAt(from, to, end)];
    const pieces = isHermite(from, to) ? 1 : PIECES;
    for (let k = 0; k <= pieces; k++) add(pointOn(from, to, first + ((last - first) * k) / pieces));
  });
  return knots;
}

/** `factor` times a curve over life, or `over` an expression: a number if it is level, pairs if it is straight. */
export function curveOf(keys: readonly CurveKey[], factor = 1, over?: string): Value {
  const sorted = [...keys].sort((a, b) => a.time - b.time);
  const knots = knotsOf(sorted);
  const isStraight = knots.slice(1).every(([time, value, slope], i) => {
    const [width, rise] = [time - knots[i][0], value - knots[i][1]];
    return !width || (isNear(slope * width, rise) && isNear(knots[i][3] * width, rise));
  });
  if (!factor || (isStraight && knots.every(([, value]) => isNear(value, knots[0][1]))))
    return tidy(factor * valueAt(sorted, 0.5));
  const curve = knots.map(([time, ...rest]) => [
    tidy(Number(time.toFixed(6))),
    ...rest.slice(0, isStraight ? 1 : 3).map((part) => tidy(factor * Number(part.toFixed(7)))),
  ]);
  return { curve, ...(over && { over }) } as unknown as Value;
}
