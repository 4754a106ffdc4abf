// The keys of `draw` that adjust a look, in pictures of 16 × 16 pixels, one to a unit.
import { cpu, createWorld } from 'iskra';
import type { RasterizeOptions } from 'iskra/raster';
import { describe, expect, it, onTestFinished } from 'vitest';
import { issueOf } from '../compiler/support.js';
import { burst, effectOf } from '../conformance/stage.js';
import { perspective } from '../gpu/scenery.js';
import { draw as rasterized, expectNear, light, PERSPECTIVE, pixel, texture, WHITE } from './scene.js';

const [RED, GREEN, BLUE] = [0, 1, 2].map((channel) =>
  [0, 1, 2, 3].map((i) => 255 * +(i === channel || i === 3)),
);
const textures = {
  quarters: texture(2, [RED, GREEN, BLUE, WHITE]),
  half: texture(1, [[128, 128, 128, 128]]),
  glow: texture(1, [[100, 0, 0, 0]]),
};
const ONE = { spawn: burst(1), lifetime: 1, size: 8 };

async function pictureOf(draw: object, keys = {}, options: Partial<RasterizeOptions> = {}) {
  const world = createWorld(cpu({ wasm: false }), { yDown: options.yDown });
  onTestFinished(() => world.dispose());
  world.spawn(
    await world.load(effectOf({ ...ONE, ...keys, draw: { texture: 'square', ...draw } }), { textures }),
  );
  world.update(0.5);
  return rasterized([...world.sprites()], { background: [0, 0, 0, 1], ...options });
}

const QUARTERS = { texture: 'quarters', filter: 'nearest' };
const topLeftOf = async (...args: Parameters<typeof pictureOf>) => pixel(await pictureOf(...args), 6, 6);

describe('flipbook.frame', () => {
  it.each([
    [2, BLUE],
    [
      {
        curve: [
          [0, 0],
          [1, 3],
        ],
      },
      GREEN,
    ],
    [5, GREEN],
    [-1, WHITE],
  ])('%j', async (frame, color) => {
    expectNear(await topLeftOf({ ...QUARTERS, flipbook: { columns: 2, rows: 2, frame } }), color);
  });

  it('fades by its fraction, and works on a mesh', async () => {
    const flipbook = { columns: 2, rows: 2, frame: 0.25, blend: true };
    expectNear(await topLeftOf({ ...QUARTERS, type: 'mesh', mesh: 'cube', flipbook }), [191, 64, 0, 255]);
  });
});

it.each([
  [[0.4, 0], RED],
  [[0.6, 0], GREEN],
  [[0, 1], BLUE],
  [1, WHITE],
])('flip %j', async (flip, color) => {
  expectNear(await topLeftOf({ ...QUARTERS, flip }), color);
});

it('multiplies the size and the colour', async () => {
  const picture = await pictureOf({ size: [0.5, 1.5], color: [0.5, 1, 0, 1] }, { color: [1, 0.5, 1, 1] });
  expectNear(pixel(picture), [128, 128, 0, 255]);
  expect(light(picture)).toBeCloseTo(4 * 12 * 0.5, 0);
});

it.each([
  [{ maxSize: 0.25 }, [8, 4], 4 * 2],
  [{ minSize: 0.5 }, [1, 2], 4 * 8],
  [{ minSize: 0.1, maxSize: 0.9 }, 4, 4 * 4],
  [{ maxSize: 0.25, type: 'quad' }, 8, 4 * 4],
])('%j holds a size of %j to its share of the picture', async (keys, size, area) => {
  expect(light(await pictureOf(keys, { size }))).toBeCloseTo(area, 0);
  // From 8 units away, a field of view of 90° is 16 units high too.
  expect(light(await pictureOf(keys, { size }, { camera: PERSPECTIVE }))).toBeCloseTo(area, 0);
});

describe('a billboard with an axis, or facing the eye', () => {
  const like = async (billboard: object, normal: number[], eye: number[], position = [0, 0, 0]) => {
    const [keys, options] = [{ position, rotation: 20 }, { camera: perspective(eye) }];
    const wanted = await pictureOf({ ...QUARTERS, type: 'quad', normal }, keys, options);
    expect(light(wanted)).toBeGreaterThan(5);
    expectNear((await pictureOf({ ...QUARTERS, ...billboard }, keys, options)).data, [...wanted.data], 2);
  };

  it('stays upright under a camera that looks down', () => like({ axis: [0, 1, 0] }, [3, 0, 4], [6, 7, 8]));
  it('turns to the eye about its axis', () =>
    like({ axis: [0, 1, 0], facing: 'eye' }, [-4, 0, 10], [0, 0, 10], [4, 3, 0]));
  it('turns to the eye freely', () => like({ facing: 'eye' }, [-4, -3, 10], [0, 0, 10], [4, 3, 0]));

  it.each([false, true])('is a plain billboard from straight ahead, with yDown %s', async (yDown) => {
    const wanted = await pictureOf(QUARTERS, { rotation: 90 }, { yDown });
    for (const keys of [{ axis: [0, 1, 0] }, { facing: 'eye' }])
      expectNear(
        (await pictureOf({ ...QUARTERS, ...keys }, { rotation: 90 }, { yDown })).data,
        [...wanted.data],
        2,
      );
  });
});

it('subtracts light, down to black', async () => {
  const keys = { color: [0.4, 1, 0, 0.5] };
  const picture = await pictureOf({ blend: 'subtract' }, keys, { background: [0.8, 0.4, 0.2, 1] });
  expectNear(pixel(picture), [0.6 * 255, 0, 0.2 * 255, 255]);
});

it('takes a premultiplied texture as it is', async () => {
  const onBlue = { background: [0, 0, 1, 1] } as const;
  expectNear(await topLeftOf({ texture: 'half' }, {}, onBlue), [64, 64, 191, 255]);
  expectNear(await topLeftOf({ texture: 'half', premultiplied: true }, {}, onBlue), [128, 128, 255, 255]);
  expectNear(await topLeftOf({ texture: 'glow', premultiplied: true }, {}, onBlue), [100, 0, 255, 255]);
});

it('draws the newest first, so that the oldest is on top', async () => {
  const keys = { spawn: { rate: 5 }, color: 'index < 1 ? #ff0000 : #00ff00' };
  expectNear(await topLeftOf({}, keys), GREEN);
  expectNear(await topLeftOf({ sort: 'newest' }, keys), RED);
});

it.each([
  [{ flipbook: { frame: 1, fps: 3 } }, '"frame" gives the frame itself'],
  [{ type: 'trail', sort: 'newest' }, 'cannot be sorted'],
  [{ axis: [0, 0, 0] }, 'an axis cannot be zero'],
  [{ axis: [0, 1, 0], sizeUnit: 'pixels' }, 'world units'],
  [{ minSize: 0.5, maxSize: 0.1 }, 'greater than maxSize'],
])('refuses %j', async (draw, message) => {
  expect((await issueOf(effectOf({ draw }))).message).toContain(message);
});

describe('side', () => {
  it.for([
    ['front', 0, 1],
    ['front', 180, 0],
    ['back', 0, 0],
    ['back', 180, 1],
    ['both', 180, 1],
  ])('%s of a plane that is turned by %i degrees shows %i', async ([side, turn, shown]) => {
    const draw = { type: 'mesh', mesh: 'plane', side, orientation: [0, turn, 0] };
    expect((await topLeftOf(draw))[0]).toBe(255 * shown);
  });
});
