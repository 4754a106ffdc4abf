import { cpu, createWorld } from 'iskra';
import { rasterize } from 'iskra/raster';
import { expect, onTestFinished, test } from 'vitest';
import { builtinTexture } from '../../src/images/builtin.js';
import { pixel } from '../raster/scene.js';
import { AGE, CASES, errorOf, fileOf, textures, type Case } from './cases.js';

async function spritesOf(quad: Omit<Case, 'wanted'>) {
  const world = createWorld(cpu());
  onTestFinished(() => world.dispose());
  world.spawn(await world.load(fileOf(quad), { textures })).seek(quad.seconds ?? AGE);
  return world.sprites();
}

async function pictureOf(quad: Omit<Case, 'wanted'>, options = {}) {
  const view = { center: [0, 0], height: 16 } as const;
  return rasterize(await spritesOf(quad), {
    width: 16,
    height: 16,
    view,
    background: [0, 0, 0, 1],
    ...options,
  });
}

test.each(Object.entries(CASES))('%s', async (_, quad) => {
  expect(errorOf(await pictureOf(quad), quad)).toBeLessThan(2);
});

test.each([0, 0.1, 0.5, 0.8, 1])(
  'a dissolve of %s by the built-in noise removes that share',
  async (value) => {
    const draw = { filter: 'linear', material: [{ type: 'dissolve', value }] };
    const { data } = await pictureOf({ draw }, { width: 96, height: 96 });
    const gone = data.filter((byte, i) => i % 4 === 0 && byte === 0).length / 96 ** 2;
    expect(Math.abs(gone - value)).toBeLessThanOrEqual(value % 1 ? 0.02 : 0);
  },
);

test('the built-in noise is no rougher across its borders than within', () => {
  const { width, data } = builtinTexture('noise');
  const at = (x: number, y: number) => data[4 * ((y % width) * width + (x % width))];
  for (const read of [at, (x: number, y: number) => at(y, x)]) {
    const steps = Array.from({ length: width }, (_, x) =>
      Array.from({ length: width }, (_, y) => Math.abs(read(x + 1, y) - read(x, y))).reduce((a, b) => a + b),
    );
    expect(steps.pop()).toBeLessThanOrEqual(Math.max(...steps));
  }
});

test.each([0, 0.25, 1])('an additive of %s leaves that share of the background', async (value) => {
  const quad = { emitter: { color: '#660000' }, draw: { material: [{ type: 'additive', value }] } };
  const found = pixel(await pictureOf(quad, { background: [128 / 255, 0, 200 / 255, 1] }));
  expect(found).toEqual([102 + 128 * value, 0, 200 * value, 255]);
});

test('added light shows on a clear background', async () => {
  const quad = { emitter: { color: '#cc6600' }, draw: { material: [{ type: 'additive', value: 1 }] } };
  const [red, green, , alpha] = pixel(await pictureOf(quad, { background: [0, 0, 0, 0] }));
  expect([red, green].map((byte) => Math.round((byte * alpha) / 255 / 2))).toEqual([102, 51]);
});

test('on a ribbon, what jumps with age jumps between two points', async () => {
  const emitter = { spawn: { rate: 2 }, lifetime: 9, position: [-22, 0, 0], velocity: [10, 0, 0], size: 8 };
  const draw = { type: 'ribbon', material: [{ type: 'shade', value: 'vec4(fract(age), 0, 0, 1)' }] };
  const picture = await pictureOf({ emitter, draw, seconds: 4.2 });
  for (let x = 0; x < 16; x++) {
    const age = (x + 0.5 - 8 + 22) / 10;
    expect(Math.abs(pixel(picture, x, 8)[0] - 255 * (age % 1))).toBeLessThan(2);
  }
});

test('each beam dissolves by its own part of the noise', async () => {
  const emitter = { spawn: { bursts: [{ count: 2 }] }, position: 'vec3(-8, index * 8 - 4, 0)', size: 8 };
  const draw = {
    type: 'beam',
    to: 'position + vec3(16, 0, 0)',
    material: [{ type: 'dissolve', value: 0.5 }],
  };
  const { data } = await pictureOf({ emitter, draw });
  const half = data.length / 2;
  const unlike = data.subarray(half).filter((byte, i) => i % 4 === 0 && Math.abs(byte - data[i]) > 128);
  // Two patterns that are independent differ in half of their 128 pixels.
  expect(unlike.length).toBeGreaterThan(32);
});

test('fresnel follows the normals of a mesh', async () => {
  const draw = { type: 'mesh', mesh: 'sphere', material: [{ type: 'fresnel', value: '#ff0000', power: 1 }] };
  const picture = await pictureOf({ emitter: { size: 16, color: '#0000ff' }, draw });
  for (let x = 2; x < 14; x++) {
    const facing = Math.sqrt(1 - ((x - 7.5) ** 2 + 0.25) / 64);
    expect(Math.abs(pixel(picture, x, 8)[0] - 255 * (1 - facing))).toBeLessThan(3);
  }
});

test("a batch carries a material's maps after its own texture, and its values", async () => {
  const material = [
    { type: 'warp', map: 'push' },
    { type: 'shade', value: 'vec4(uv, 0, 1) * texel * (0.5 + life)' },
  ];
  const [batch] = await spritesOf({ draw: { texture: 'quarters', material } });
  expect(batch.drawing!.textures.map(({ width }) => width)).toEqual([2, 1]);
  expect(batch.texture).toBe(batch.drawing!.textures[0]);
  expect(Object.values(batch.attributes!).map(([first]) => first)).toEqual([0.75]);
});
