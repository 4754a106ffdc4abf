import type { Value } from '../../../compiler/modules/values/schema.js';
import { clamp01 } from '../../../math/clamp.js';
import { type CurveKey, curveOf, valueAt } from '../../shared/curves.js';
import { between } from '../../shared/values.js';
import type { Fields } from '../files/fields.js';

const SAMPLES = Array.from({ length: 33 }, (_, i) => i / 32);
const [IN_WEIGHTED, OUT_WEIGHTED] = [1, 2];

const level = (value: number): CurveKey[] => [{ time: 0, value }];

function keysOf(curve: Fields, scalar: number): CurveKey[] {
  const keys = curve.list('m_Curve').map((key): CurveKey => {
    const slope = (name: string): number =>
      Number.isFinite(key.unbounded(name)) ? key.number(name) * scalar : Infinity;
    const weight = (name: string, bit: number): number | undefined =>
      key.number('weightedMode') & bit ? clamp01(key.number(name, 1 / 3)) : undefined;
    return {
      time: key.number('time'),
      value: key.number('value') * scalar,
      inSlope: slope('inSlope'),
      outSlope: slope('outSlope'),
      inWeight: weight('inWeight', IN_WEIGHTED),
      outWeight: weight('outWeight', OUT_WEIGHTED),
    };
  });
  return keys.sort((a, b) => a.time - b.time);
}

/** Unity's `MinMaxCurve`: a constant or a curve, or a draw between two of either. */
export class MinMaxCurve {
  private ends: readonly [CurveKey[], CurveKey[]];

  constructor(holder: Fields, key: string, fallback = 0) {
    const fields = holder.child(key);
    // Some keys, such as `gravityModifier`, were plain numbers at first.
    const scalar = holder.isMapping(key) ? fields.number('scalar', fallback) : holder.number(key, fallback);
    const mode = fields.choice('minMaxState', ['constant', 'curve', 'curves', 'constants']);
    const curve = (name: string): CurveKey[] => keysOf(fields.child(name), scalar);
    // Before Unity 5.6 two constants were the first keys of the curves.
    const first = (name: string): CurveKey[] => level(curve(name)[0]?.value ?? scalar);
    if (mode === 'constant') this.ends = [level(scalar), level(scalar)];
    else if (mode !== 'constants')
      this.ends = [curve(mode === 'curve' ? 'maxCurve' : 'minCurve'), curve('maxCurve')];
    else if (fields.has('minScalar')) this.ends = [level(fields.number('minScalar')), level(scalar)];
    else this.ends = [first('minCurve'), first('maxCurve')];
  }

  private get samples(): number[] {
    return this.ends.flatMap((keys) => [
      ...SAMPLES.map((t) => valueAt(keys, t)),
      ...keys.map(({ value }) => value),
    ]);
  }

  get least(): number {
    return this.samples.reduce((a, b) => Math.min(a, b));
  }

  get most(): number {
    return this.samples.reduce((a, b) => Math.max(a, b));
  }

  get mean(): number {
    return SAMPLES.reduce((sum, t) => sum + this.at(t), 0) / SAMPLES.length;
  }

  get isZero(): boolean {
    return this.samples.every((value) => value === 0);
  }

  get isCurve(): boolean {
    return this.ends.some((keys) => typeof curveOf(keys) !== 'number');
  }

  /** For a lifetime, a rate or a count, whose curve people drag a little below 0. */
  notNegative(): this {
    const [low, high] = this.ends.map((keys) => {
      if (keys.every(({ value }) => value >= 0)) return keys;
      return SAMPLES.map((time) => ({ time, value: Math.max(0, valueAt(keys, time)) }));
    });
    this.ends = [low, high];
    return this;
  }

  /** Midway between its ends. */
  at(time: number): number {
    return (valueAt(this.ends[0], time) + valueAt(this.ends[1], time)) / 2;
  }

  /** `over` is asked only if it is a curve. Without it, that runs over life. */
  value(factor = 1, over?: () => string): Value {
    const input = this.isCurve ? over?.() : undefined;
    return between(curveOf(this.ends[0], factor, input), curveOf(this.ends[1], factor, input));
  }

  /** For what Unity draws anew in each frame, so that only the middle shows. */
  middle(factor = 1, over?: () => string): Value {
    if (!this.isCurve) return this.at(0) * factor;
    if (JSON.stringify(this.ends[0]) === JSON.stringify(this.ends[1])) return this.value(factor, over);
    return curveOf(
      SAMPLES.map((time) => ({ time, value: this.at(time) })),
      factor,
      over?.(),
    );
  }
}

export const curveIn = (holder: Fields, key: string, fallback = 0): MinMaxCurve =>
  new MinMaxCurve(holder, key, fallback);
