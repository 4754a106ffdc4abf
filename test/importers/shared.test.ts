import { CubicBezierCurve, Euler, MathUtils, Matrix4, Quaternion, Vector2, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { colorTerm } from '../../src/importers/shared/colors.js';
import { curveOf, valueAt } from '../../src/importers/shared/curves.js';
import { gradientOf } from '../../src/importers/shared/gradient.js';
import { Names } from '../../src/importers/shared/names.js';
import { Reader } from '../../src/importers/shared/reader.js';
import { decompose, mirrorZ, transformKey } from '../../src/importers/shared/transform.js';
import { product } from '../../src/importers/shared/values.js';
import { compose, fromEuler, invert } from '../../src/math/matrix.js';

const near = (numbers: readonly number[]) => numbers.map((number) => expect.closeTo(number, 6));

function inThree(position: number[], degrees: number[], scale: number[], order = 'XYZ') {
  const turn = new Quaternion().setFromEuler(new Euler(...degrees.map(MathUtils.degToRad), order));
  return new Matrix4().compose(new Vector3(...position), turn, new Vector3(...scale));
}

describe('transforms', () => {
  it.each([
    ['XYZ', [10, 20, 30], [2, 3, 4]],
    ['YXZ', [-90, 170, 45], [1, -2, 1]],
    ['XYZ', [25, 90, 40], [1, 1, 1]],
    ['ZYX', [25, -60, 140], [2, 2, 0]],
  ])("are three.js's, for %s %j scaled by %j", (order, degrees, size) => {
    const expected = inThree([1, 2, 3], degrees, size, order);
    const matrix = compose([1, 2, 3], fromEuler(degrees, order), size);
    expect(matrix).toEqual(near(expected.elements));
    const { position, rotation, scale } = decompose(matrix);
    expect(inThree(position, rotation, scale).elements).toEqual(near(matrix));
    if (size[2]) expect(invert(matrix)).toEqual(near(expected.invert().elements));
  });

  it('mirror turns about x and y, but not about z', () => {
    const key = transformKey(mirrorZ(compose([1, 2, 3], fromEuler([10, 20, 30]))));
    expect(key).toEqual({ position: [1, 2, -3], rotation: [-10, -20, 30] });
    expect(transformKey(compose())).toBeUndefined();
  });
});

describe('curves', () => {
  it('follow a weighted key as its Bezier curve', () => {
    const keys = [
      { time: 0, value: 0, outSlope: 2, outWeight: 0.7 },
      { time: 1, value: 1, inSlope: -1, inWeight: 0.1 },
    ];
    const points = [0, 0.7, 0.9, 1].map((x, i) => new Vector2(x, [0, 1.4, 1.1, 1][i]));
    const pieces = curveOf(keys).curve.map(([time, value, inSlope, outSlope]) => ({
      time,
      value,
      inSlope,
      outSlope,
    }));
    for (const { x, y } of new CubicBezierCurve(...points).getPoints(20)) {
      expect(valueAt(keys, x)).toBeCloseTo(y, 5);
      expect(valueAt(pieces, x)).toBeCloseTo(y, 2);
    }
  });

  it('take the simplest form', () => {
    const line = [-1, 3].map((time) => ({ time, value: time }));
    expect(JSON.stringify(curveOf(line, 2))).toBe('{"curve":[[0,0],[1,2]]}');
    expect(
      curveOf(
        [0, 1].map((time) => ({ time, value: 3 })),
        2,
      ),
    ).toBe(6);
    const step = [0, 0.5].map((time) => ({ time, value: time, outSlope: Infinity }));
    expect(JSON.stringify(curveOf(step))).toBe('{"curve":[[0,0],[0.5,0],[0.5,0.5]]}');
    expect(product(2, { min: 1, max: 3 }, 5)).toEqual({ min: 10, max: 30 });
  });

  it('merge the keys of colour and of alpha', () => {
    const colors = [0, 1].map((time) => ({ time, color: [1, time, 0] }));
    const alphas = [0.2, 1].map((time) => ({ time, alpha: 1.2 - time }));
    expect(JSON.stringify(gradientOf(colors, { alphas }))).toBe(
      '{"curve":[[0,"#ff0000"],[0.2,"#ff3300"],[1,"#ffff0033"]]}',
    );
    expect(colorTerm([2, 0.5, 0])).toEqual([2, 0.5, 0, 1]);
  });
});

it('makes names distinct and printable', () => {
  const names = new Names();
  expect(['a', 'a 2', 'a', '', '\x1b[1m'].map((name) => names.unique(name))).toEqual([
    'a',
    'a 2',
    'a 3',
    'particles',
    '[1m',
  ]);
});

it('reports the keys that were not read, unless they are at their defaults', () => {
  const lost = [];
  const data = { read: 1, usual: 5, odd: 4, zero: 0, off: { a: 1 }, inner: { read: 2, other: 3 } };
  const reader = new Reader({ lose: (key) => lost.push(key) }, data);
  expect(reader.get('read').number() + reader.get('inner').get('read').number()).toBe(3);
  reader.ignore('off');
  reader.reportUnread({ usual: 5, odd: 5 });
  expect(lost).toEqual(['odd', 'inner.other']);
});
