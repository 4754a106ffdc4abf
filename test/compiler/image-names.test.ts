import { cpu, createWorld } from 'iskra';
import { expect, test } from 'vitest';

/** 4×2, with two opaque pixels. */
const wide = { width: 4, height: 2, data: new Uint8Array(32).fill(255, 0, 8) };
const tall = { width: 1, height: 4, data: new Uint8Array(16).fill(255) };

async function valuesIn(keys: object, top = {}) {
  const world = createWorld(cpu());
  const emitter = {
    spawn: { bursts: [{ count: 1 }] },
    velocity: 'vec3(imageAspect, imageCover, 0)',
    ...keys,
  };
  const fx = world.spawn(
    await world.load({ version: 1, ...top, emitters: [emitter] }, { textures: { wide, tall } }),
  );
  return (await fx.read()).emitters[0].particles[0].velocity.slice(0, 2);
}

test("imageAspect and imageCover are of the shape's picture, or else of the texture", async () => {
  const draw = { texture: 'tall' };
  expect(await valuesIn({ draw })).toEqual([0.25, 1]);
  expect(await valuesIn({ draw, shape: { type: 'image', image: 'wide' } })).toEqual([2, 0.25]);
});

test('a param of such a name keeps its meaning', async () => {
  const params = { imageAspect: { default: 7 } };
  expect(await valuesIn({ draw: { texture: 'tall' } }, { params })).toEqual([7, 1]);
});

test('with no picture they are a mistake', async () => {
  await expect(valuesIn({ draw: { type: 'none' } })).rejects.toThrow('"imageAspect" needs an emitter with');
});
