import type { Blend } from 'iskra/raster';
import { describe, expect, it } from 'vitest';
import { batch, draw, expectNear, pixel, texture, WHITE } from './scene.js';

const TRANSPARENT = { background: [0, 0, 0, 0] } as const;

/** The result on an opaque backdrop `d` of a straight colour `s` with alpha `a`, from W3C Compositing and Blending. */
const FORMULAS: Record<Blend, (s: number, a: number, d: number) => number> = {
  alpha: (s, a, d) => a * s + (1 - a) * d,
  add: (s, a, d) => Math.min(1, a * s + d),
  multiply: (s, a, d) => a * s * d + (1 - a) * d,
  screen: (s, a, d) => a * (s + d - s * d) + (1 - a) * d,
};

describe.each(Object.keys(FORMULAS) as Blend[])('blend %s', (blend) => {
  it('follows its formula', () => {
    const background = [0.2, 0.5, 0.9, 1] as const;
    const color = [250, 60, 130, 170];
    const wanted = [0, 1, 2].map((c) => 255 * FORMULAS[blend](color[c] / 255, color[3] / 255, background[c]));
    expectNear(pixel(draw([batch([{ color }], { blend })], { background })), [...wanted, 255], 0.51);
  });

  it('keeps half-transparent white white on a transparent background', () => {
    const picture = draw([batch([{ color: [255, 255, 255, 128] }], { blend })], TRANSPARENT);
    expect(pixel(picture)).toEqual([255, 255, 255, 128]);
    expect(pixel(picture, 0, 0)).toEqual([0, 0, 0, 0]);
  });

  it('leaves no dark fringe where a texture fades into transparent black', () => {
    const fading = texture(2, [
      [255, 128, 0, 255],
      [0, 0, 0, 0],
    ]);
    const picture = draw([batch([{ width: 11, rotation: 0.4 }], { blend, texture: fading })], TRANSPARENT);
    const visible = Array.from({ length: 256 }, (_, i) => pixel(picture, i % 16, i >> 4)).filter(
      (p) => p[3] > 0,
    );
    expect(visible.length).toBeGreaterThan(60);
    for (const rgba of visible) expectNear(rgba.slice(0, 3), [255, 128, 0]);
  });
});

it('draws an opaque colour as it is', () => {
  expect(pixel(draw([batch([{ color: [0xcb, 0x70, 0xff, 255] }])]))).toEqual([203, 112, 255, 255]);
});

it('gives a transparent picture that looks over black like the picture drawn on black', () => {
  const batches = (['add', 'alpha', 'screen', 'add'] as const).map((blend, b) =>
    batch(
      [0, 1, 2].map((i) => ({
        x: 3 * i - 3,
        y: b - 2,
        rotation: i + b,
        color: [90 * i, 250 - 70 * b, 120, 140],
      })),
      { blend },
    ),
  );
  const { data } = draw(batches, TRANSPARENT);
  const overBlack = [...data].map((byte, i) => (i % 4 === 3 ? 255 : (byte * data[i | 3]) / 255));
  expectNear(draw(batches).data, overBlack, 1.5);
});

it.each(['add', 'screen'] as const)('leaves the black of an opaque texture clear with %s', (blend) => {
  expect(pixel(draw([batch([{}], { blend, texture: texture(1, [[0, 0, 0, 255]]) })], TRANSPARENT))[3]).toBe(
    0,
  );
});

describe.each(['add', 'screen'] as const)('light that is blended by %s', (blend) => {
  const light = (...colors: number[][]) =>
    batch(
      colors.map((color) => ({ color })),
      { blend },
    );

  it('takes no more alpha for red over blue than for either', () => {
    expectNear(pixel(draw([light([255, 0, 0, 102], [0, 0, 255, 102])], TRANSPARENT)), [255, 0, 255, 102]);
  });

  it('hides no more than the smoke that it shines on', () => {
    const smoke = batch([{ color: [0, 0, 0, 204] }]);
    expectNear(pixel(draw([smoke, light([255, 0, 0, 51])], TRANSPARENT)), [64, 0, 0, 204]);
  });
});

it('clamps light as an 8-bit target does, before the next sprite covers it', () => {
  const picture = draw([batch([{}, {}, {}], { blend: 'add' }), batch([{ color: [0, 0, 0, 128] }])]);
  expect(pixel(picture)).toEqual([127, 127, 127, 255]);
});

it('adds up sprites that are each too faint for a byte', () => {
  const faint = new Array(1000).fill({ color: [51, 51, 51, 1] });
  expect(pixel(draw([batch(faint, { blend: 'add' })]))).toEqual([200, 200, 200, 255]);
});

describe('depth sort', () => {
  const red = [255, 0, 0, 128];
  const blue = [0, 0, 255, 128];

  it.each([
    [1, -1],
    [2, 1],
    [-1, -2],
  ])('puts z = %i in front of z = %i, whichever was born first', (near, far) => {
    const sprites = [
      { z: near, color: red },
      { z: far, color: blue },
    ];
    for (const order of [sprites, sprites.toReversed()]) {
      expectNear(pixel(draw([batch(order, { sort: 'depth' })])), [128, 0, 64, 255]);
    }
  });

  it('keeps the order of birth at one depth, and without sorting', () => {
    const tied = batch(
      [
        { z: 0, color: blue },
        { x: -1, y: -1, z: -0, color: WHITE },
      ],
      { sort: 'depth' },
    );
    expect(pixel(draw([tied]))).toEqual(WHITE);
    expectNear(
      pixel(
        draw([
          batch([
            { z: 1, color: red },
            { z: -1, color: blue },
          ]),
        ]),
      ),
      [64, 0, 128, 255],
    );
  });
});
