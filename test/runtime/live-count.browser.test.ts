import { createWorld } from 'iskra';
import { webgl2 } from 'iskra/webgl2';
import { expect, it, onTestFinished, vi } from 'vitest';
import { advance, burst, effectOf } from '../conformance/stage.js';

it('reads back from WebGL2 only when asked, one count at a time, and never into an array', async () => {
  const gl = document.createElement('canvas').getContext('webgl2') as WebGL2RenderingContext;
  const world = createWorld(webgl2(gl));
  onTestFinished(() => world.dispose());
  const readPixels = vi.spyOn(gl, 'readPixels');
  const effect = await world.load(effectOf({ spawn: burst(600), lifetime: 9 }));
  for (let i = 0; i < 3; i++) world.spawn(effect);
  advance(world, 0.1);
  expect(readPixels).not.toHaveBeenCalled();

  expect(world.count).toBe(0);
  await expect.poll(() => world.count, { interval: 1, timeout: 20_000 }).toBe(1800);
  advance(world, 0.1);
  // An offset as the last argument means that the pixels go into a buffer on the GPU.
  expect(readPixels.mock.calls.map((call) => call[6])).toEqual([0]);
  expect([gl.getParameter(gl.PIXEL_PACK_BUFFER_BINDING), gl.getError()]).toEqual([null, gl.NO_ERROR]);
});
