import { readFileSync } from 'node:fs';
import { cpu, createWorld } from 'iskra';
import { rasterize } from 'iskra/raster';
import { expect, test } from 'vitest';

const file = JSON.parse(readFileSync('presets/logo-dissolve.json', 'utf8'));
const NAVY = [20, 40, 75, 255];
const BLACK = [0, 0, 0, 255];

/** Navy over black, inside a clear margin of a tenth. */
function logoOf(width: number, height: number) {
  const data = new Uint8Array(width * height * 4);
  for (let y = height / 10; y < 0.9 * height; y++)
    for (let x = width / 10; x < 0.9 * width; x++)
      data.set(y < height / 2 ? NAVY : BLACK, 4 * (y * width + x));
  return { width, height, data };
}

async function start(logo, params = {}) {
  const world = createWorld(cpu());
  const effect = await world.load(file, { textures: { logo } });
  const fx = world.spawn(effect, { params });
  function draw(time: number, width: number, height: number) {
    fx.seek(time);
    const { data } = rasterize(world.sprites(), {
      width,
      height,
      view: effect.view,
      background: [0, 0, 0, 0],
    });
    return (x: number, y: number) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];
  }
  return { world, fx, draw };
}

test.each([
  [1000, 700, 333, 251],
  [100, 400, 320, 180],
  [400, 50, 240, 320],
  [100, 100, 200, 200],
])('a logo of %d×%d is whole at %d×%d, in its colours and proportions', async (w, h, width, height) => {
  const at = (await start(logoOf(w, h))).draw(0.8, width, height);
  let [left, right, top, bottom] = [width, 0, height, 0];
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      if (at(x, y)[3] > 127)
        [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x), Math.min(top, y), y];
  const [across, down] = [right - left + 1, bottom - top + 1];
  // Within a pixel and a half on the shorter side.
  expect(Math.abs(across * h - down * w) / Math.max(w, h)).toBeLessThan(1.5);
  expect(Math.max(across / width, down / height)).toBeGreaterThan(0.4);

  const colorsOf = (from: number, to: number) => {
    const colors = new Set();
    for (let y = from; y <= to; y++) for (let x = left + 3; x <= right - 3; x++) colors.add(`${at(x, y)}`);
    return [...colors];
  };
  const middle = (top + bottom) >> 1;
  expect(colorsOf(top + 3, middle - 3)).toEqual([`${NAVY}`]);
  expect(colorsOf(middle + 4, bottom - 3)).toEqual([`${BLACK}`]);
});

test('the grains keep dark colours', async () => {
  const at = (await start(logoOf(100, 70))).draw(3, 160, 120);
  const solid = Array.from({ length: 160 * 120 }, (_, i) => at(i % 160, Math.floor(i / 160))).filter(
    (pixel) => pixel[3] > 200,
  );
  expect(solid.length).toBeGreaterThan(50);
  expect(Math.max(...solid.map((pixel) => pixel[2]))).toBe(NAVY[2]);
});

test.each([0, 1])('with `once` at %d, it comes again or ends', async (once) => {
  const { world, fx } = await start(logoOf(40, 10), { once, grains: 500 });
  world.update(2);
  expect(fx.count).toBeGreaterThan(400);
  world.update(3.5);
  expect([fx.isFinished, fx.count]).toEqual(once ? [true, 0] : [false, 501]);
});
