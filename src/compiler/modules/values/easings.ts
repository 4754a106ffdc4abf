import { bounded } from '../../ir/bounds.js';
import { less, max, min, mul, select, sqrt, sub } from '../../ir/builder.js';
import type { F32, Interval } from '../../ir/graph.js';
import { exp2InRange, pow } from '../../ir/library/exponential.js';
import { cos } from '../../ir/library/trigonometry.js';
import type { EasingFamily, EasingName } from './easing-names.js';

/** Takes 0 to 0 and 1 to 1, and stays within `reach` between them. */
export interface Easing {
  readonly reach: Interval;
  apply(t: F32): F32;
}

/** An ease-in function, and how far below 0 it dips. */
type EaseIn = readonly [apply: (t: F32) => F32, dip?: number];

const expo = (t: F32): F32 => select(less(0, t), exp2InRange(sub(mul(t, 10), 10)), 0);

const back = (pull: number): EaseIn => [
  (t) => mul(mul(t, t), sub(mul(t, pull + 1), pull)),
  (4 * pull ** 3) / (27 * (pull + 1) ** 2),
];

/** No trough is deeper than the envelope a quarter of a period before the end. */
const elastic = (period: number): EaseIn => [
  (t) => mul(expo(t), cos(mul(sub(t, 1), (2 * Math.PI) / period))),
  2 ** (-2.5 * period),
];

/** A fall and three hops, each half as long as the last and a quarter as high, played backwards. */
function bounce(t: F32): F32 {
  const time = mul(sub(1, t), 2.75);
  const heights = [0, 1.5, 2.25, 2.625].map((top, i) => sub(4 ** -i, mul(sub(time, top), sub(time, top))));
  return min(
    heights.reduce((highest, height) => max(highest, height), 0),
    1,
  );
}

/** Robert Penner's set. A second entry is what the family uses for easing both in and out. */
const FAMILIES = {
  Sine: [[(t) => sub(1, cos(mul(t, Math.PI / 2)))]],
  Quad: [[(t) => pow(t, 2)]],
  Cubic: [[(t) => pow(t, 3)]],
  Quart: [[(t) => pow(t, 4)]],
  Quint: [[(t) => pow(t, 5)]],
  Expo: [[expo]],
  Circ: [[(t) => sub(1, sqrt(max(sub(1, mul(t, t)), 0)))]],
  Back: [back(1.70158), back(1.70158 * 1.525)],
  Elastic: [elastic(0.3), elastic(0.45)],
  Bounce: [[bounce]],
} satisfies Record<EasingFamily, EaseIn[]>;

const easing = (reach: Interval, apply: Easing['apply']): Easing => ({
  reach,
  apply: (t) => bounded(apply(t), reach),
});

function inAndOut([easeIn, dip = 0]: EaseIn): Easing {
  return easing([-dip / 2, 1 + dip / 2], (t) => {
    const half = mul(easeIn(mul(min(t, sub(1, t)), 2)), 0.5);
    return select(less(t, 0.5), half, sub(1, half));
  });
}

export const EASINGS = Object.fromEntries(
  Object.entries<EaseIn[]>(FAMILIES).flatMap(([family, [single, double = single]]) => {
    const [easeIn, dip = 0] = single;
    return [
      [`easeIn${family}`, easing([-dip, 1], easeIn)],
      [`easeOut${family}`, easing([0, 1 + dip], (t) => sub(1, easeIn(sub(1, t))))],
      [`easeInOut${family}`, inAndOut(double)],
    ];
  }),
) as Record<EasingName, Easing>;
