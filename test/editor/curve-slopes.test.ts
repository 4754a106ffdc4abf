import { expect, test } from 'vitest';
import { withSize } from '../../editor/forms/model/convert.js';
import { keyAt } from '../../editor/forms/model/curve-keys.js';
import { evaluate } from '../../editor/forms/model/evaluate.js';

/** By Hermite's basis this is t³ - 6t² + 6t. */
const SLOPED = {
  curve: [
    [0, 0, 0, 6],
    [1, 1, -3, 0],
  ],
} as const;
const LIVES = [0.1, 0.4, 0.8];
const EXPECTED = LIVES.map((t) => [expect.closeTo(t ** 3 - 6 * t ** 2 + 6 * t, 2)]);
const traceOf = (value) => LIVES.map((life) => evaluate(value, { life, draw: 0.5 }));

test('a curve with slopes is plotted by them, and a new point leaves its shape alone', () => {
  expect(traceOf(SLOPED)).toEqual(EXPECTED);
  const { index, key } = keyAt(SLOPED, 0.5);
  expect(traceOf({ curve: SLOPED.curve.toSpliced(index, 0, key) })).toEqual(EXPECTED);
});

test('its slopes outlast a change of size', () => {
  expect(withSize(SLOPED, 2)).toEqual({
    curve: [
      [0, [0, 0], 0, 6],
      [1, [1, 1], -3, 0],
    ],
  });
});
