import { cpu, createWorld } from 'iskra';
import { expect, onTestFinished, test } from 'vitest';
import { burst } from '../conformance/stage.js';

const atlas = { width: 128, height: 64, data: new Uint8Array(128 * 64 * 4).fill(255) };
const MIXED = [
  [0, 0, 32, 32],
  [32, 0, 24, 48],
  [64, 0, 64, 32],
];

async function sizesOf(size: unknown, flipbook: object) {
  const world = createWorld(cpu());
  onTestFinished(() => world.dispose());
  const draw = { texture: 'atlas', flipbook: { fps: 0, offset: 'index', ...flipbook } };
  const emitters = [{ name: 'a', spawn: burst(3), lifetime: 1, size, draw }];
  world.spawn(await world.load({ version: 1, emitters }, { textures: { atlas } }));
  world.update(0.1);
  const [{ width, height }] = world.sprites();
  return [0, 1, 2].map((i) => `${width[i]}x${height[i]}`).join(' ');
}

test('frames of different shapes share the scale of the first', async () => {
  expect(await sizesOf(16, { frames: MIXED })).toBe('16x16 12x24 32x16');
});

test('blended frames pass from one shape to the next', async () => {
  expect(await sizesOf(16, { frames: MIXED, blend: true, offset: 'index + 0.5' })).toBe('14x20 22x20 24x16');
});

test('two numbers size every frame, and so does one where all have one shape', async () => {
  expect(await sizesOf([4, 6], { frames: MIXED })).toBe('4x6 4x6 4x6');
  expect(await sizesOf(4, { frames: [MIXED[2], [0, 0, 32, 16]] })).toBe('4x2 4x2 4x2');
});
