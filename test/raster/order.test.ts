import { cpu, createWorld } from 'iskra';
import { expect, onTestFinished, test } from 'vitest';
import { burst } from '../conformance/stage.js';
import { draw, pixel } from './scene.js';

const square = (name: string, color: unknown, z: number | string, keys = {}, count = 1) => ({
  name,
  spawn: burst(count),
  lifetime: 10,
  size: 8,
  position: `vec3(0, 0, ${z})`,
  color,
  draw: { texture: 'square', sort: 'depth', ...keys },
});

async function play(...effects: object[][]) {
  const world = createWorld(cpu());
  onTestFinished(() => world.dispose());
  for (const emitters of effects) world.spawn(await world.load({ version: 1, emitters }));
  world.update(0.1);
  return world;
}

const middleOf = async (...effects: object[][]) => pixel(draw([...(await play(...effects)).sprites()]));
const [near, far] = [square('near', '#ff0000', 1), square('far', '#0000ff', -1)];

test('the nearer of two sorted emitters covers, whatever lies between them in the file', async () => {
  expect(await middleOf([near, far])).toEqual([255, 0, 0, 255]);
  expect(await middleOf([near, square('plain', '#00ff00', 5, { sort: 'none' }), far])).toEqual([
    255, 0, 0, 255,
  ]);
});

test('particles interleave, with different blends too', async () => {
  const veils = square('veils', [1, 0, 0, 0.5], 'index * 2 - 1', {}, 2);
  const [red, , blue] = await middleOf([veils, square('glow', '#0000ff', 0, { blend: 'add' })]);
  // One veil lies over the glow, and two over the black.
  expect(red).toBeCloseTo(255 * 0.75, -0.5);
  expect(blue).toBeCloseTo(255 * 0.5, -0.5);
});

test('at one depth, and between effects, the later covers', async () => {
  expect(await middleOf([near, square('level', '#0000ff', 1)])).toEqual([0, 0, 255, 255]);
  expect(await middleOf([near, { ...near, name: 'twin' }], [far, { ...far, name: 'twin' }])).toEqual([
    0, 0, 255, 255,
  ]);
});

test('opaque emitters come first, and sorted ones at the place of the last, even while that is empty', async () => {
  const world = await play([
    near,
    square('plain', '#00ff00', 0, { sort: 'none' }),
    { ...far, spawn: { rate: 0 } },
    square('solid', '#00ff00', 0, { blend: 'opaque' }),
  ]);
  expect(world.sprites().map(({ emitter }) => emitter)).toEqual(['solid', 'plain', 'near']);
});
