import { frameView, Raster, rasterize, type Camera, type Pixels } from 'iskra/raster';
import { describe, expect, it } from 'vitest';
import { batch, draw, expectNear, light, pixel, texture, WHITE, type Sprite } from './scene.js';

const [R, G, B, W] = [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], WHITE];
const BLACK = [0, 0, 0, 255];
const quarters = (sprite: Sprite = {}) => batch([sprite], { texture: texture(2, [R, G, B, W]) });
/** Top left, top right, bottom left and bottom right of a sprite 8 pixels wide in the middle. */
const corners = (picture: Pixels) => [
  pixel(picture, 4, 4),
  pixel(picture, 11, 4),
  pixel(picture, 4, 11),
  pixel(picture, 11, 11),
];

describe('textures', () => {
  it.each([false, true])('stand upright (yDown %s)', (yDown) => {
    expect(corners(draw([quarters()], { yDown }))).toEqual([R, G, B, W]);
  });

  it('turn counter-clockwise, and clockwise with yDown', () => {
    const turned = [quarters({ rotation: Math.PI / 2 })];
    expect(corners(draw(turned))).toEqual([G, W, R, B]);
    expect(corners(draw(turned, { yDown: true }))).toEqual([B, R, W, G]);
  });

  it('are mirrored by a negative size', () => {
    expect(corners(draw([quarters({ width: -8, height: 8 })]))).toEqual([G, R, W, B]);
    expect(corners(draw([quarters({ width: 8, height: -8 })]))).toEqual([B, W, R, G]);
  });

  it('are magnified linearly between texel centres, and tinted', () => {
    const picture = draw([batch([{ color: [200, 0, 0, 255] }], { texture: texture(2, [BLACK, W]) })]);
    expect([4, 5, 6, 7, 8, 9, 10, 11].map((x) => pixel(picture, x)[0])).toEqual([
      0, 0, 25, 75, 125, 175, 200, 200,
    ]);
  });

  it('are averaged when small, with no moiré', () => {
    const checks = texture(
      64,
      Array.from({ length: 4096 }, (_, i) => ((i ^ (i >> 6)) & 1 ? W : BLACK)),
    );
    const picture = draw([batch([{ width: 13, x: 0.2 }], { texture: checks })]);
    expectNear(
      [4, 5, 6, 7, 8, 9].map((x) => pixel(picture, x)[0]),
      new Array(6).fill(127.5),
    );
  });

  it('mix the two nearest levels of detail', () => {
    // At √2 texels a pixel, half is the white texel under the pixel's centre and half the grey of the next level.
    const width = Math.SQRT2;
    const stripes = texture(2, [W, BLACK]);
    const picture = draw([batch([{ x: 0.5 + width / 4, width, height: 8 }], { texture: stripes })]);
    expectNear([pixel(picture)[0]], [255 * 0.75 * (0.5 + width / 4)]);
  });

  it('keep their last column when a side is odd', () => {
    const picture = draw([batch([{ x: 0.5, y: -0.5, width: 1 }], { texture: texture(3, [R, G, B]) })]);
    expect(pixel(picture)).toEqual([85, 85, 85, 255]);
  });
});

describe('a view', () => {
  it('has +x to the right and +y up, or down with yDown', () => {
    const dot = [batch([{ x: 102.5, y: 53.5, width: 1 }])];
    const view = { center: [100, 50], height: 16 } as const;
    expect(pixel(draw(dot, { view }), 10, 4)).toEqual(W);
    expect(pixel(draw(dot, { view, yDown: true }), 10, 11)).toEqual(W);
  });

  it('scales world sizes by its height, and pixel sizes by the pixel ratio alone', () => {
    const options = { width: 32, view: { center: [0, 0], height: 8 }, pixelRatio: 3 } as const;
    expect(light(draw([batch([{ width: 2 }])], options))).toBe(4 * 4);
    expect(light(draw([batch([{ width: 2 }], { sizeUnit: 'pixels' })], options))).toBe(6 * 6);
  });

  it('shows any depth', () => {
    for (const z of [-1e9, 1e9]) expect(light(draw([batch([{ z }])]))).toBe(64);
  });

  it('shows the part of a sprite whose centre is outside it', () => {
    expect(light(draw([batch([{ x: -10 }])]))).toBe(2 * 8);
  });
});

describe('a perspective camera at (4, 0, 0) that looks at the origin', () => {
  // 90 degrees high, near 1 and far 21.
  const camera: Camera = {
    view: [0, 0, 1, 0, 0, 1, 0, 0, -1, 0, 0, 0, 0, 0, -4, 1],
    projection: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1.1, -1, 0, 0, -2.1, 0],
  };

  it('is faced by upright quads', () => {
    expect(corners(draw([quarters({ width: 4 })], { camera }))).toEqual([R, G, B, W]);
  });

  it('halves sizes and offsets at twice the distance, but not pixel sizes', () => {
    const far = [{ x: -4, y: 3, z: -5, width: 2 }];
    const picture = draw([batch(far)], { camera });
    expect([light(picture), pixel(picture, 12, 4), pixel(picture, 13, 5)]).toEqual([4, W, W]);
    expect(light(draw([batch([{ width: 2 }], { sizeUnit: 'pixels' })], { camera }))).toBe(4);
  });

  it('sees nothing behind it, or outside its near and far planes', () => {
    expect(light(draw([batch([{ x: 8 }, { x: 4 }, { x: 3.5 }, { x: -18 }])], { camera }))).toBe(0);
  });

  it('sorts by its own depth', () => {
    const sprites = batch(
      [
        { x: 1, z: -0.1, color: R },
        { x: -1, z: 0.1, color: B },
      ],
      { sort: 'depth' },
    );
    expect(pixel(draw([sprites], { camera }))).toEqual(R);
  });
});

describe('a Raster', () => {
  it('forgets the last frame, draws only `count` sprites, and writes into a given target', () => {
    const raster = new Raster(3, 1);
    const camera = frameView({ center: [0, 0], height: 1 }, 3);
    const target = { width: 3, height: 1, data: new Uint8ClampedArray(12) };
    const sprites = batch(
      [
        { x: -1, width: 1, color: R },
        { x: 1, z: -1, width: 1, color: G },
      ],
      { sort: 'depth' },
    );
    for (sprites.count = 2; sprites.count > 0; sprites.count--) {
      raster.clear([0, 0, 1, 0.2]);
      raster.draw([sprites], camera);
      expect(raster.toPixels(target)).toBe(target);
    }
    expect([...target.data]).toEqual([...R, 0, 0, 255, 51, 0, 0, 255, 51]);
  });

  it.each([
    [() => new Raster(8193, 1), /8,192/],
    [() => new Raster(1.5, 1), /whole numbers/],
    [() => new Raster(1, 1).toPixels(texture(2, [R, G])), /1 x 1/],
    [() => rasterize([], { width: 1, height: 1 }), /view or a camera/],
    [() => draw([], { background: [255, 0, 0, 1] }), /0 to 1/],
    [() => draw([], { pixelRatio: 0 }), /pixelRatio/],
    [() => draw([], { view: { center: [0, 0], height: 0 } }), /positive height/],
    [() => draw([], { camera: { view: [], projection: [] } }), /16 finite numbers/],
    [() => draw([batch([], { texture: { ...texture(1, [R]), width: 2 } })]), /2 x 1 pixels/],
  ])('names what is wrong with bad input: %#', (call, message) => {
    expect(call).toThrow(message);
  });
});
