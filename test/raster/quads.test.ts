import type { SpriteBatch } from 'iskra/raster';
import { describe, expect, it } from 'vitest';
import {
  batch,
  bounds,
  draw,
  expectNear,
  light,
  PERSPECTIVE,
  pixel,
  texture,
  vectors,
  WHITE,
  type Sprite,
} from './scene.js';

const RED = [255, 0, 0, 255];
const BLUE = [0, 0, 255, 255];
const redOverBlue = texture(1, [RED, BLUE]);

describe('a pivot', () => {
  it.each([
    [[0, -0.5], 0, [7, 4, 9, 8]],
    [[0.5, 0], 0, [6, 6, 8, 10]],
    [[0, -0.5], Math.PI / 2, [4, 7, 8, 9]],
  ] as const)('%j lies at the particle, turned by %d', (pivot, rotation, edges) => {
    expect(bounds(draw([batch([{ width: 2, height: 4, rotation }], { pivot })]))).toEqual(edges);
  });

  it('follows the texture with yDown and in pixels', () => {
    const sprites = batch([{ y: 2, width: 1, height: 2 }], { pivot: [0, -0.5], sizeUnit: 'pixels' });
    expect(bounds(draw([sprites], { yDown: true, pixelRatio: 2 }))).toEqual([7, 6, 9, 10]);
  });
});

describe('a stretched quad', () => {
  const stretched = (sprite: Sprite, direction: number[], rest: Partial<SpriteBatch> = {}) => [
    batch([{ width: 2, ...sprite }], {
      type: 'stretched',
      texture: redOverBlue,
      direction: vectors(direction),
      stretch: Float32Array.of(0.5),
      ...rest,
    }),
  ];

  it('points its top along the direction, and grows by the travel', () => {
    const picture = draw(stretched({}, [12, 0, 5]));
    expect([bounds(picture), pixel(picture, 11, 8), pixel(picture, 4, 8)]).toEqual([
      [4, 7, 12, 9],
      RED,
      BLUE,
    ]);
  });

  it('is then turned by its rotation', () => {
    expect(pixel(draw(stretched({ rotation: Math.PI / 2 }, [12, 0])), 8, 4)).toEqual(RED);
  });

  it('points down the picture for +y with yDown', () => {
    expect(pixel(draw(stretched({}, [0, 12]), { yDown: true }), 8, 11)).toEqual(RED);
  });

  it('is mirrored by a negative height, and as long', () => {
    const picture = draw(stretched({ height: -2 }, [12, 0]));
    expect([bounds(picture), pixel(picture, 11, 8)]).toEqual([[4, 7, 12, 9], BLUE]);
  });

  it('travels in world units though its size is in pixels', () => {
    const options = { view: { center: [0, 0], height: 8 }, pixelRatio: 4 } as const;
    expect(bounds(draw(stretched({ width: 1 }, [6, 0], { sizeUnit: 'pixels' }), options))).toEqual([
      3, 6, 13, 10,
    ]);
  });

  it('streaks away from the vanishing point as it nears the camera', () => {
    // x / distance changes by x · speed / distance² = 4 · 16 / 64 half pictures, or 8 pixels, a second.
    const picture = draw(stretched({ x: 4 }, [0, 0, 16]), { camera: PERSPECTIVE });
    expect([bounds(picture), pixel(picture, 14, 8)]).toEqual([[9, 7, 15, 9], RED]);
  });

  it.each([[[0, 0, 0]], [[-4, 0, 8]]])('is a billboard at rest or flying at the eye: %j', (direction) => {
    expect(draw(stretched({ x: 4 }, direction), { camera: PERSPECTIVE })).toEqual(
      draw([batch([{ x: 4, width: 2 }], { texture: redOverBlue })]),
    );
  });
});

describe('a quad in 3D', () => {
  const quad = (right: number[], up: number[], rest: Partial<SpriteBatch> = {}, sprite: Sprite = {}) => [
    batch([sprite], { type: 'quad', right: vectors(right), up: vectors(up), ...rest }),
  ];

  it.each([0, 1, Math.PI / 2, 2.5])('is foreshortened by the cosine of %d, from either side', (angle) => {
    const picture = draw(quad([Math.cos(angle), 0, Math.sin(angle)], [0, 1]));
    expect(light(picture)).toBeCloseTo(64 * Math.abs(Math.cos(angle)), 1);
  });

  it('has its top along `up`, whatever its rotation', () => {
    const picture = draw(quad([0, -1], [1, 0], { texture: redOverBlue }, { rotation: 1 }));
    expect([pixel(picture, 11, 8), pixel(picture, 4, 8)]).toEqual([RED, BLUE]);
  });

  it('shows as a floor below the eye', () => {
    // Seen from 4 above, its edges 12 and 4 away lie 8 · 4 / 12 and 8 · 4 / 4 pixels under the horizon.
    expect(bounds(draw(quad([1, 0], [0, 0, -1], {}, { y: -4 }), { camera: PERSPECTIVE }))).toEqual([
      0, 10, 16, 16,
    ]);
  });
});

it.each([
  [0.25, true, [191, 0, 64, 255]],
  [1.25, true, [64, 0, 191, 255]],
  [0.75, false, RED],
  [NaN, true, RED],
])('frame %d with blendFrames %s', (frame, blendFrames, color) => {
  const book = { texture: redOverBlue, frames: Float32Array.of(0, 0, 1, 0.5, 0, 0.5, 1, 1), blendFrames };
  expectNear(pixel(draw([batch([{}], { ...book, frame: Float32Array.of(frame) })])), color);
});

describe('brightness', () => {
  const bright = (sprite: Sprite, texel = WHITE) => [
    batch([sprite], { texture: texture(1, [texel]), brightness: Float32Array.of(4) }),
  ];

  it('multiplies the tint, and the product with the texel stops at 1', () => {
    expectNear(pixel(draw(bright({ color: [255, 51, 0, 255] }, [102, 102, 102, 255]))), [255, 82, 0, 255]);
  });

  it('is clamped after an edge takes its share, as the output of a shader is', () => {
    // A quarter of the pixel at four times white, and then a sixteenth.
    expectNear(pixel(draw(bright({ width: 1 }))), [255, 255, 255, 255]);
    expectNear(pixel(draw(bright({ width: 0.5 }))), [64, 64, 64, 255]);
  });

  it('saturates over what is behind, and fits in a transparent picture', () => {
    const faint = bright({ color: [255, 0, 0, 51] });
    expectNear(pixel(draw(faint, { background: [1, 1, 1, 1] })), [255, 204, 204, 255]);
    expectNear(pixel(draw(faint, { background: [0, 0, 0, 0] })), [255, 0, 0, 204]);
  });
});

it.each([
  ['stretched', 'needs "direction"'],
  ['quad', 'needs "right"'],
  ['ribbon', 'needs "joins"'],
  ['trail', 'got trail'],
])('a bare batch of type %s is refused', (type, message) => {
  expect(() => draw([batch([{}], { type: type as SpriteBatch['type'] })])).toThrow(message);
});
