import type { SpriteBatch } from 'iskra/raster';
import { expect, test } from 'vitest';
import {
  batch,
  bounds,
  draw,
  expectNear,
  light,
  PERSPECTIVE,
  pixel,
  texture,
  WHITE,
  type Sprite,
} from './scene.js';

const RED = [255, 0, 0, 255];
const BLUE = [0, 0, 255, 255];
const VEIL = [255, 255, 255, 102];

const ribbon = (points: Sprite[], rest: Partial<SpriteBatch> = {}) => [
  batch(
    points.map((point) => ({ width: 4, ...point })),
    {
      type: 'ribbon',
      joins: Uint8Array.from(points, () => 1),
      along: Float32Array.from(points, (_, i) => i / (points.length - 1)),
      ...rest,
    },
  ),
];
const onAxis = (...xs: number[]) => xs.map((x) => ({ x }));

test.each(['alpha', 'add', 'screen', 'multiply'] as const)('joints leave no trace under %s', (blend) => {
  const color = [255, 128, 0, 200];
  const options = { background: [0.2, 0.4, 0.6, 1] } as const;
  const points = [-5, -3.3, -3.2, -3.15, 0, 0, 0, 0.7, 5].map((s) => ({ x: 0.8 * s, y: 0.6 * s, color }));
  const whole = ribbon([points[0], points[8]], { blend });
  // A corner is snapped by up to 1/32 of a pixel, which is 8 steps at an edge.
  expectNear(draw(ribbon(points, { blend }), options).data, [...draw(whole, options).data], 8);
});

test('a bend is even inside, and has the area of its outline', () => {
  const arc = Array.from({ length: 13 }, (_, i) => ({
    x: 5 * Math.cos(i / 4),
    y: 5 * Math.sin(i / 4),
    color: VEIL,
  }));
  const picture = draw(ribbon(arc));
  for (const { x, y } of arc.slice(1, -1))
    expect(pixel(picture, Math.floor(8 + x), Math.floor(8 - y))[0]).toBe(102);
  // A mitred band has the area of its length, twelve chords, times its width.
  expect(light(picture) / 0.4 / (12 * 10 * Math.sin(1 / 8) * 4)).toBeCloseTo(1, 2);
});

test('a bend tighter than the width is not blended twice', () => {
  const arc = Array.from({ length: 9 }, (_, i) => ({
    x: Math.cos(i / 4),
    y: Math.sin(i / 4),
    width: 8,
    color: VEIL,
  }));
  expect(Math.max(...draw(ribbon(arc)).data.filter((_, i) => i % 4 === 0))).toBe(102);
});

test('a strip that crosses itself is blended twice there', () => {
  const loop = [
    [-7, 0],
    [3, 0],
    [6, 0],
    [6, 6],
    [0, 6],
    [0, 3],
    [0, -7],
  ];
  const picture = draw(ribbon(loop.map(([x, y]) => ({ x, y, width: 2, color: VEIL }))));
  expectNear([pixel(picture, 3, 8)[0], pixel(picture)[0]], [102, 255 * (1 - 0.6 ** 2)]);
});

test.each([0.1, 0.3, 0.9])('a strip %d pixels wide keeps its light', (width) => {
  const stripe = texture(1, [[0, 0, 0, 0], WHITE, WHITE, [0, 0, 0, 0]]);
  const points = [-5, -1.2, 2, 5].map((s) => ({ x: 0.8 * s, y: 0.6 * s + 0.2, width }));
  expect(light(draw(ribbon(points, { texture: stripe })))).toBeCloseTo(10 * width * 0.5, 1);
});

test('width and premultiplied colour run evenly between points', () => {
  expect(
    light(
      draw(
        ribbon([
          { x: -5, width: 6 },
          { x: 5, width: 0 },
        ]),
      ),
    ),
  ).toBeCloseTo(30, 1);
  const fading = ribbon([
    { x: -3.5, color: RED },
    { x: 4.5, color: [0, 0, 255, 0] },
  ]);
  expectNear(pixel(draw(fading)), [128, 0, 0, 255]);
});

test.each([
  ['with its points', onAxis(-4, 4), [0, 1], false],
  ['against its points', onAxis(4, -4), [1, 0], false],
  ['with yDown', onAxis(-4, 4), [0, 1], true],
])('the texture is upright where u runs to the right, %s', (_, points, along, yDown) => {
  const rest = { texture: texture(2, [RED, WHITE, BLUE, WHITE]), along: Float32Array.from(along) };
  const picture = draw(ribbon(points, rest), { yDown });
  expect([pixel(picture, 4, 6), pixel(picture, 4, 9), pixel(picture, 11, 6)]).toEqual([RED, BLUE, WHITE]);
});

test('only joined points within `count` are drawn', () => {
  const picture = draw(ribbon(onAxis(-6, -4, 0, 2, 6), { joins: Uint8Array.of(1, 0, 1, 1, 0), count: 4 }));
  expect([light(picture), bounds(picture)]).toEqual([16, [2, 6, 10, 10]]);
});

test('width shrinks with distance, unless it is in pixels', () => {
  const far = [
    { x: -8, z: -8 },
    { x: 8, z: -8 },
  ];
  const options = { camera: PERSPECTIVE, pixelRatio: 2 };
  expect(bounds(draw(ribbon(far), options))).toEqual([4, 7, 12, 9]);
  expect(bounds(draw(ribbon(far, { sizeUnit: 'pixels' }), options))).toEqual([4, 4, 12, 12]);
});

test('segments that lead behind the camera run off the picture, and are not mirrored into it', () => {
  const points = [{ x: -4 }, { z: 20 }, { x: 4 }];
  const picture = draw(ribbon(points), { camera: PERSPECTIVE });
  expect([0, 2, 6, 9, 13, 15].map((x) => pixel(picture, x)[0])).toEqual([255, 255, 0, 0, 255, 255]);
});

test.each([{ z: 8 }, { x: NaN }, { y: Infinity }])('a point at %o takes only its own segments', (point) => {
  expect(light(draw(ribbon([...onAxis(-6, -4), point, ...onAxis(4, 6)]), { camera: PERSPECTIVE }))).toBe(16);
});

test('a strip may stand still, or turn right round', () => {
  expect(light(draw(ribbon(onAxis(1, 1, 1))))).toBe(0);
  expect(light(draw(ribbon(onAxis(-4, 4, -4))))).toBe(32);
});

test('brightness multiplies the colour, up to 1', () => {
  const points = onAxis(-4, 4).map((point) => ({ ...point, color: [255, 51, 0, 255] }));
  expectNear(pixel(draw(ribbon(points, { brightness: Float32Array.of(3, 3) }))), [255, 153, 0, 255]);
});
