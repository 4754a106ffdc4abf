import { expect, it } from 'vitest';
import { longSum } from '../../src/math/long-sum.js';

const WEEK = 604_800 * 60;

// Each with its sum in closed form.
it.each<[string, (n: number) => number, number]>([
  ['a ramp', (n) => n / WEEK, (WEEK - 1) / 2],
  ['a wave', (n) => 1 + Math.cos(n / 60), WEEK + 0.5 + Math.sin((WEEK - 0.5) / 60) / (2 * Math.sin(1 / 120))],
  ['pulses', (n) => +(n % 120 < 30), WEEK / 4],
])('sums %s over a week of ticks from a small share of its terms', (_, term, sum) => {
  let calls = 0;
  expect(longSum((n) => (calls++, term(n)), WEEK)).toBeCloseTo(sum, 1);
  expect(calls).toBeLessThan(WEEK / 50);
});
