import { cpu, createWorld } from 'iskra';
import { campfire, confetti, fireworks } from 'iskra/presets';
import { rasterize } from 'iskra/raster';
import { expect, it, onTestFinished, vi } from 'vitest';
import { PERSPECTIVE } from './scene.js';

const forbidden = () => {
  throw new WebAssembly.CompileError('Refused by the Content Security Policy');
};

it.each([
  ['absent', undefined],
  ['forbidden', { Memory: WebAssembly.Memory, Module: vi.fn(forbidden) }],
])('gives the same pixels where WebAssembly is %s', async (_, standIn) => {
  const world = createWorld(cpu());
  onTestFinished(() => world.dispose());
  for (const preset of [campfire, confetti, fireworks]) world.spawn(await world.load(preset)).seek(1.5);
  const options = { width: 96, height: 72, camera: PERSPECTIVE, background: [0, 0, 0.2, 0.5] } as const;
  const wanted = rasterize(world.sprites(), options).data;

  vi.resetModules();
  const fresh = await import('../../src/render/raster/rasterize.js');
  vi.stubGlobal('WebAssembly', standIn);
  onTestFinished(() => void vi.unstubAllGlobals());
  const got = fresh.rasterize(world.sprites(), options).data;
  expect(new Set(wanted).size).toBeGreaterThan(100);
  expect(Math.max(...got.map((byte, i) => Math.abs(byte - wanted[i])))).toBeLessThanOrEqual(1);
});
