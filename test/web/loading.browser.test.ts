import { expect, test } from 'vitest';
import { newCanvas, pixelAt, square, start } from './support.js';

const white = () => ({ width: 1, height: 1, data: Uint8Array.of(255, 255, 255, 255) });

test('play takes the effect, its params and its textures at the call', async () => {
  const canvas = newCanvas();
  const effect = {
    ...square({ color: 'tint', draw: { texture: 'dot' } }),
    params: { tint: { default: '#000000' } },
  };
  const options = { backend: 'canvas' as const, params: { tint: [1, 0, 0, 1] }, textures: { dot: white() } };
  const starting = start(canvas, effect, options);
  effect.emitters[0].color = '#0000ff';
  options.params.tint[1] = 1;
  options.textures.dot.data.fill(0);
  const player = await starting;
  player.world.update(0.1);
  player.draw();
  expect(pixelAt(canvas)).toEqual([255, 0, 0, 255]);
});

test("a blob's texture resolves against baseUrl, under its name as a file", async () => {
  performance.clearResourceTimings();
  const url = URL.createObjectURL(new Blob([JSON.stringify(square({ draw: { texture: '100% #1.png' } }))]));
  await start(newCanvas(), url, { baseUrl: '/absent/' }).catch(() => {});
  await expect
    .poll(() => performance.getEntriesByType('resource').map(({ name }) => name))
    .toContain(`${location.origin}/absent/100%25%20%231.png`);
});
