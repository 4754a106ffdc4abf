import { EffectError, play } from 'iskra/web';
import { afterEach, expect, test, vi } from 'vitest';
import { newCanvas, pixelAt, PURPLE, square, start } from './support.js';

afterEach(() => vi.restoreAllMocks());

const withoutAdapter = () => vi.spyOn(navigator.gpu, 'requestAdapter').mockResolvedValue(null);

test('WebGPU comes first, then WebGL2, then whatever context the canvas has', async () => {
  expect((await start(newCanvas(), square())).backend).toBe('webgpu');
  const taken = newCanvas();
  taken.getContext('2d');
  expect((await start(taken, square())).backend).toBe('canvas');
  withoutAdapter();
  expect((await start(newCanvas(), square())).backend).toBe('webgl2');
});

test('a device that cannot draw on a canvas leaves it free for WebGL2', async () => {
  vi.spyOn(GPUCanvasContext.prototype, 'configure').mockImplementation(() => {
    throw new TypeError('no such format');
  });
  expect((await start(newCanvas(), square())).backend).toBe('webgl2');
});

test('a back end that is asked for and absent is an error, which leaves the canvas free', async () => {
  withoutAdapter();
  const canvas = newCanvas();
  await expect(play(canvas, square(), { backend: 'webgpu' })).rejects.toThrow(
    'the back end "webgpu" is not available: this browser offers no adapter',
  );
  expect(canvas.getContext('2d')).not.toBeNull();
});

test.each([
  [square({ lifetim: 1 }), {}, EffectError],
  [square(), { backend: 'webgl' }, /webgl2/],
  [square(), { background: 'blurple' }, /background .* "blurple"/],
  [square(), { background: [0, 0, 255, 1] }, /four numbers from 0 to 1/],
  [square(), { params: { tnit: 1 } }, /tint/],
  [square(), { seed: NaN }, /seed/],
])('bad input %# is refused before the canvas is claimed', async (effect, options, error) => {
  const canvas = newCanvas();
  await expect(play(canvas, effect, options)).rejects.toThrow(error);
  expect(canvas.getContext('2d')).not.toBeNull();
});

test('of two plays on one canvas the later stays, even if the earlier is disposed after it', async () => {
  const canvas = newCanvas();
  const [first, second] = await Promise.all([
    start(canvas, square({ color: '#ff0000' })),
    start(canvas, square(), { paused: true }),
  ]);
  expect(first.draw).toThrow('disposed');
  first.dispose();
  second.instance.seek(1);
  second.draw();
  expect(pixelAt(canvas)).toEqual(PURPLE);
});
