import { cpu, createWorld } from 'iskra';
import { frameView, Raster, rasterize, type Pixels, type SpriteBatch } from 'iskra/raster';
import { describe, expect, it, onTestFinished } from 'vitest';
import {
  batch,
  draw,
  expectNear,
  PERSPECTIVE,
  pixel,
  texture,
  vectors,
  WHITE,
  type Sprite,
} from './scene.js';

const [RED, GREEN, BLUE] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
];
const FLAT = frameView({ center: [0, 0], height: 16 }, 1);
const quad = (right: number[], up: number[], sprite: Sprite, rest: Partial<SpriteBatch> = {}) =>
  batch([sprite], { type: 'quad', right: vectors(right), up: vectors(up), ...rest });

describe('a floor that runs from behind a perspective camera into the distance', () => {
  // It lies 1 under the eye, from 4 behind it to 12 ahead. Row y looks 32 / (y - 31.5) ahead.
  const floor = (rest: Partial<SpriteBatch>, color = WHITE) =>
    draw([quad([1, 0], [0, 0, -1], { y: -1, z: 4, width: 2, height: 16, color }, rest)], {
      width: 64,
      height: 64,
      camera: PERSPECTIVE,
    });

  it('is cut at the near plane, narrows with distance, and has no seam', () => {
    const picture = floor({}, [255, 255, 255, 102]);
    for (let y = 37; y < 64; y++) {
      const row = Array.from({ length: 64 }, (_, x) => pixel(picture, x, y)[0]);
      expect(row.reduce((sum, red) => sum + red) / 102).toBeCloseTo(2 * (y - 31.5), 0);
      expect(Math.max(...row)).toBe(102);
    }
  });

  it('has the middle of its texture 4 ahead, and not half way up the picture', () => {
    const picture = floor({ texture: { ...texture(1, [RED, BLUE]), filter: 'nearest' } });
    expect([pixel(picture, 32, 39), pixel(picture, 32, 40)]).toEqual([RED, BLUE]);
  });
});

describe('depth', () => {
  const opaque = { blend: 'opaque' } as const;

  it('lets two opaque quads cut through each other, in either order', () => {
    const quads = [
      quad([0.8, 0, 0.6], [0, 1], { color: RED }, opaque),
      quad([0.8, 0, -0.6], [0, 1], { color: BLUE }, opaque),
    ];
    for (const batches of [quads, quads.toReversed()]) {
      const picture = draw(batches);
      expect([pixel(picture, 7, 8), pixel(picture, 8, 8)]).toEqual([BLUE, RED]);
    }
  });

  it('is written only by what is opaque, tested by all that follows, and forgotten by `clear`', () => {
    const raster = new Raster(16, 16);
    const behind = batch([{ z: -1, width: 16, color: GREEN }]);
    raster.draw([batch([{ z: 5, width: 16, color: BLUE }]), batch([{ color: RED }], opaque)], FLAT);
    raster.draw([behind], FLAT);
    expect([pixel(raster.toPixels()), pixel(raster.toPixels(), 0, 0)]).toEqual([RED, GREEN]);
    raster.clear();
    raster.draw([behind], FLAT);
    expect(pixel(raster.toPixels())).toEqual(GREEN);
  });
});

it.each<[string, Partial<SpriteBatch>]>([
  ['blend', { blend: 'multiply' }],
  ['texture', { texture: texture(2, [RED, BLUE]) }],
  ['sizeUnit', { sizeUnit: 'pixels' }],
  ['pivot', { pivot: [0.5, 0] }],
  ['frames', { frames: Float32Array.of(0, 0, 0.5, 1) }],
  ['type', { type: 'stretched', direction: vectors([4, 4]), stretch: Float32Array.of(1) }],
  ['columns', { x: Float32Array.of(3) }],
])('an emitter’s batch with another %s is drawn as one made by hand', async (_, change) => {
  const world = createWorld(cpu());
  onTestFinished(() => world.dispose());
  const emitter = { name: 'dot', spawn: { bursts: [{ count: 1 }] }, lifetime: 1, size: 6 };
  world.spawn(await world.load({ version: 1, emitters: [emitter] })).seek(0.5);
  const [own] = world.sprites();
  const options = { pixelRatio: 2, background: [0, 0.5, 0, 1] } as const;
  const changed = draw([{ ...own, ...change }], options);
  expectNear(changed.data, [...draw([{ ...own, ...change, drawing: undefined }], options).data]);
  expect(changed).not.toEqual(draw([own], options));
});

describe('the memory that pictures share', () => {
  it('keeps each of 200 pictures that are drawn in turn', () => {
    const rasters = Array.from({ length: 200 }, () => new Raster(16, 16));
    rasters.forEach((raster, i) => raster.draw([batch([{ color: [i, 0, 0, 255] }])], FLAT));
    rasters.forEach((raster) => raster.draw([batch([{ color: GREEN }], { blend: 'add' })], FLAT));
    expect(rasters.map((raster) => pixel(raster.toPixels()))).toEqual(
      rasters.map((_, i) => [i, 255, 0, 255]),
    );
  });

  it('shows no seam in a picture that is drawn in bands', () => {
    const [width, height] = [8192, 300];
    const column = { width: 4, height: 1000, color: [255, 255, 255, 102] };
    const batches = [batch([{ ...column, x: -4090 }]), quad([1, 0], [0, 1], { ...column, x: 4090 })];
    const picture = rasterize(batches, { width, height, view: { center: [0, 0], height } });
    for (const x of [5, 8186])
      expect(new Set(Array.from({ length: height }, (_, y) => pixel(picture, x, y)[0]))).toEqual(
        new Set([102]),
      );
  });

  it('keeps a picture and a texture while many other textures come and go', () => {
    const plain = (side: number, word: number): Pixels => ({
      width: side,
      height: side,
      filter: 'nearest',
      data: new Uint8Array(new Uint32Array(side * side).fill(word).buffer),
    });
    const [kept, other] = [new Raster(16, 16), new Raster(16, 16)];
    const green = texture(1, [GREEN]);
    kept.draw([batch([{ x: -4 }], { texture: green })], FLAT);
    const large = plain(4096, 0xff0000ff);
    for (let i = 0; i < 4; i++) other.draw([batch([], { texture: { ...large } })], FLAT);
    kept.draw([batch([{ x: 4 }], { texture: green })], FLAT);
    expect([pixel(kept.toPixels(), 2, 8), pixel(kept.toPixels(), 13, 8)]).toEqual([GREEN, GREEN]);
  });

  it('gives a large texture, whose levels are made on demand, the same colour at any size', () => {
    const side = 2050;
    // Orange at an alpha of 0.2.
    const orange = {
      width: side,
      height: side,
      data: new Uint8Array(new Uint32Array(side * side).fill(0x330080ff).buffer),
    };
    for (const width of [8, 700, 3000])
      expectNear(pixel(draw([batch([{ width }], { texture: orange })])), [51, 26, 0, 255]);
  });
});
