import { expect, test } from 'vitest';
import { batch, draw, pixel, texture } from './scene.js';

const RED = [255, 0, 0, 255];
const GREEN = [0, 255, 0, 255];
const BLUE = [0, 0, 255, 255];
const YELLOW = [255, 255, 0, 255];

const quarters = {
  texture: texture(2, [RED, GREEN, BLUE, YELLOW]),
  frames: Float32Array.of(0, 0, 0.5, 0.5, 0.5, 0, 1, 0.5, 0, 0.5, 0.5, 1, 0.5, 0.5, 1, 1),
};

test.each([
  [0, RED],
  [1, GREEN],
  [2, BLUE],
  [2.9, BLUE],
  [3, YELLOW],
  [-1, RED],
  [NaN, RED],
  [1e20, YELLOW],
])('frame %d fills its quad to the corners, with v from the top', (frame, color) => {
  const picture = draw([batch([{ width: 16 }], { ...quarters, frame: Float32Array.of(frame) })]);
  expect([pixel(picture, 0, 0), pixel(picture), pixel(picture, 15, 15)]).toEqual([color, color, color]);
});

test.each([0.7, 1, 3, 7, 40])('a frame drawn %d pixels wide takes nothing from its neighbours', (width) => {
  // A green ninth in a red atlas, on no power of two.
  const inMiddle = (n: number) => n >= 7 && n < 14;
  const texels = Array.from({ length: 21 * 21 }, (_, i) =>
    inMiddle(i % 21) && inMiddle(i / 21) ? GREEN : RED,
  );
  const atlas = { texture: texture(21, texels), frames: Float32Array.of(1 / 3, 1 / 3, 2 / 3, 2 / 3) };
  const { data } = draw([batch([{ x: 0.3, width, rotation: 0.4 }], atlas)]);
  expect(Math.max(...data.filter((_, i) => i % 4 === 0))).toBe(0);
  expect(Math.max(...data.filter((_, i) => i % 4 === 1))).toBeGreaterThan(0);
});

test('a frame that runs backwards is mirrored, and the next batch is not', () => {
  const mirrored = batch([{ width: 16 }], { ...quarters, frames: Float32Array.of(1, 1, 0, 0) });
  expect(pixel(draw([mirrored]), 0, 0)).toEqual(YELLOW);
  expect(pixel(draw([mirrored, batch([{ width: 16 }], { texture: quarters.texture })]), 0, 0)).toEqual(RED);
});

test('sorted by depth, each sprite keeps its frame', () => {
  const sprites = batch([{ z: 1 }, { z: -1 }], { ...quarters, frame: Float32Array.of(1, 2), sort: 'depth' });
  expect(pixel(draw([sprites]))).toEqual(GREEN);
});

test('malformed frames are refused', () => {
  const drawWith = (frames: number[]) => () => draw([batch([{}], { frames: Float32Array.from(frames) })]);
  expect(drawWith([0, 0, 1])).toThrow('got 3 numbers');
  expect(drawWith([0, 0, 2, 1])).toThrow('Frame 0 must lie within 0..1');
  expect(drawWith([0, NaN, 1, 1])).toThrow('Frame 0 must lie within 0..1');
});
