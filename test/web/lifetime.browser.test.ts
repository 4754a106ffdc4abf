import { play } from 'iskra/web';
import { afterEach, expect, test, vi } from 'vitest';
import { attach, BACKENDS, frames, isRunning, newCanvas, pixelAt, PURPLE, square, start } from './support.js';

afterEach(() => vi.restoreAllMocks());

const next = (target: EventTarget, type: string) =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

/** Loses the context or the device, and resolves when the browser has a new one. */
const LOSSES = {
  async webgl2(canvas: HTMLCanvasElement) {
    const extension = canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!;
    extension.loseContext();
    await next(canvas, 'webglcontextlost');
    await frames(2);
    extension.restoreContext();
    await next(canvas, 'webglcontextrestored');
  },
  async webgpu(canvas: HTMLCanvasElement) {
    const deviceNow = () => canvas.getContext('webgpu').getConfiguration().device;
    const device = deviceNow();
    device.destroy();
    await expect.poll(() => deviceNow() !== device, { timeout: 20_000 }).toBe(true);
  },
};

test.each(['webgpu', 'webgl2'] as const)(
  'after a loss on %s it goes on from its own time',
  async (backend) => {
    const canvas = attach(newCanvas());
    const player = await start(canvas, square({ velocity: [0.01, 0, 0] }), { backend, paused: true });
    player.world.update(75);
    player.draw();
    expect(pixelAt(canvas, 22)).toEqual(PURPLE);
    await LOSSES[backend](canvas);
    // At x = 0.75 it covers pixels 20 to 32.
    await expect
      .poll(() => [pixelAt(canvas, 18)[3], pixelAt(canvas, 22)], { timeout: 10_000 })
      .toEqual([0, PURPLE]);
    player.paused = false;
    expect(await isRunning(player)).toBe(true);
  },
);

const GL_OBJECTS = ['Buffer', 'Texture', 'Framebuffer', 'Program', 'Shader', 'VertexArray', 'Sampler'];

/** Starts to record. The result lists what has been taken since and not given back. */
function watchResources(): () => unknown[] {
  const pair = (owner, take: string, giveBack: string) => [
    vi.spyOn(owner, take).mock,
    vi.spyOn(owner, giveBack).mock,
  ];
  const [added, removed] = pair(EventTarget.prototype, 'addEventListener', 'removeEventListener');
  const observers = [ResizeObserver, IntersectionObserver].map(({ prototype }) =>
    pair(prototype, 'observe', 'disconnect'),
  );
  const objects = GL_OBJECTS.map((kind) =>
    pair(WebGL2RenderingContext.prototype, `create${kind}`, `delete${kind}`),
  );
  const [requested, cancelled] = pair(window, 'requestAnimationFrame', 'cancelAnimationFrame');
  const devices = vi.spyOn(GPUAdapter.prototype, 'requestDevice').mock;
  const destroyed = vi.spyOn(GPUDevice.prototype, 'destroy').mock;
  const valuesOf = (results) => results.map(({ value }) => value);

  return () => [
    ...added.calls.filter(
      ([type, listener], i) =>
        !removed.calls.some(
          (call, j) => removed.contexts[j] === added.contexts[i] && call[0] === type && call[1] === listener,
        ),
    ),
    ...observers.flatMap(([begun, ended]) => begun.contexts.filter((one) => !ended.contexts.includes(one))),
    ...objects.flatMap(([made, deleted]) =>
      valuesOf(made.results).filter((one) => !deleted.calls.flat().includes(one)),
    ),
    ...valuesOf(devices.settledResults).filter((one) => !destroyed.contexts.includes(one)),
    ...valuesOf(requested.results)
      .slice(-1)
      .filter((id) => !cancelled.calls.flat().includes(id)),
  ];
}

test.each(BACKENDS)('dispose on %s leaves nothing behind, and the canvas as it was', async (backend) => {
  const canvas = attach(newCanvas(), 'width: 20px;');
  const before = canvas.outerHTML;
  const held = watchResources();
  for (let round = 0; round < 2; round++) {
    const player = await play(canvas, square(), { backend });
    await vi.waitUntil(() => player.world.time > 0, { timeout: 20_000 });
    expect(pixelAt(canvas)).toEqual(PURPLE);
    expect(held()).not.toEqual([]);
    player.dispose();
    // A device alone is kept a little longer, until it has done its work.
    expect(held().filter((one) => !(one instanceof GPUDevice))).toEqual([]);
    await vi.waitUntil(() => held().length === 0, { timeout: 20_000 });
    expect(canvas.outerHTML).toBe(before);
  }
});
