import fc from 'fast-check';
import { expect, it } from 'vitest';
import { builtinTexture } from '../../src/images/builtin.js';
import { batch, draw, expectNear, light, pixel, WHITE, type Sprite } from './scene.js';

const between = (min: number, max: number) => fc.integer({ min: min * 64, max: max * 64 }).map((n) => n / 64);

/** The share of a pixel's 64 x 64 points that lie inside the sprite. */
function supersample(
  { x, y, width, height, rotation }: Required<Omit<Sprite, 'z' | 'color'>>,
  column: number,
  row: number,
) {
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  let inside = 0;
  for (let i = 0; i < 4096; i++) {
    const dx = column - 8 + ((i & 63) + 0.5) / 64 - x;
    const dy = 8 - row - ((i >> 6) + 0.5) / 64 - y;
    if (
      Math.abs(dx * cos + dy * sin) * 2 < Math.abs(width) &&
      Math.abs(dy * cos - dx * sin) * 2 < Math.abs(height)
    )
      inside++;
  }
  return inside / 4096;
}

it('covers whole and half pixels exactly', () => {
  const picture = draw([batch([{ width: 3, height: 2 }])]);
  expect([5, 6, 7, 8, 9, 10].map((x) => pixel(picture, x, 7)[0])).toEqual([0, 128, 255, 255, 128, 0]);
  expect([6, 7, 8, 9].map((y) => pixel(picture, 8, y)[0])).toEqual([0, 255, 255, 0]);
});

it('agrees with supersampling for turned, mirrored and clipped quads', () => {
  const size = fc.oneof(between(-20, 20), between(-2, 2));
  const rotation = fc.oneof(between(-7, 7), fc.constantFrom(0, Math.PI / 2, Math.PI));
  const sprites = fc.record({
    x: between(-11, 11),
    y: between(-11, 11),
    width: size,
    height: size,
    rotation,
  });
  const property = fc.property(sprites, (sprite) => {
    const reds = draw([batch([sprite])]).data.filter((_, i) => i % 4 === 0);
    expectNear(
      reds,
      Array.from({ length: 256 }, (_, i) => 255 * supersample(sprite, i % 16, i >> 4)),
      5,
    );
  });
  fc.assert(property, { numRuns: 60, seed: 1 });
});

it('gives a quad far below a pixel the light of its area, wherever it lies and however it is turned', () => {
  const sprites = fc.record({ x: between(-1, 1), y: between(-1, 1), rotation: between(0, 7) });
  const property = fc.property(sprites, (sprite) => {
    const pile = batch(new Array(40).fill({ ...sprite, width: 0.2, height: 0.1 }), { blend: 'add' });
    expectNear([light(draw([pile]))], [40 * 0.2 * 0.1], 0.01);
  });
  fc.assert(property, { seed: 1 });
});

it.each([0.5, 1, 1.7, 3, 5.5, 12])('gives a soft sprite %f pixels wide the light of its texture', (width) => {
  const soft = builtinTexture('soft');
  const mean =
    [...soft.data].reduce((sum, byte, i) => (i % 4 === 3 ? sum + byte : sum), 0) / 255 / soft.width ** 2;
  const picture = draw([batch([{ x: 0.3, y: 0.1, width, rotation: 0.5 }], { texture: soft })]);
  expectNear([light(picture) / (mean * width * width)], [1], 0.06);
});

it('fills the picture with a huge quad', () => {
  for (const rotation of [0, 0.7]) expect(light(draw([batch([{ width: 1e30, rotation }])]))).toBe(256);
});

it('skips quads that are off the picture, empty or not finite, and draws the next one right', () => {
  const bad = [
    { x: 1e9 },
    { y: -13 },
    { width: 0 },
    { x: NaN },
    { z: NaN },
    { width: Infinity },
    { rotation: NaN },
  ];
  const picture = draw([batch([...bad, { width: 2 }])]);
  expect([light(picture), pixel(picture)]).toEqual([4, WHITE]);
});
