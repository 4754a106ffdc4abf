import { createLayer, type LayerOptions } from 'iskra/pixi';
import { Application, Container, type ApplicationOptions } from 'pixi.js';
import { afterAll, afterEach, beforeAll, beforeEach, expect, onTestFinished } from 'vitest';

export const SIDE = 64;
export type Api = 'webgl' | 'webgpu';

export async function createApp(preference: Api, options: Partial<ApplicationOptions> = {}) {
  const app = new Application();
  await app.init({ preference, width: SIDE, height: SIDE, background: 0, autoStart: false, ...options });
  expect(app.renderer.name).toBe(preference);
  return app;
}

/** One particle that stays where it is spawned. */
export const dot = (keys: object = {}, draw: object = {}) => ({
  version: 1,
  emitters: [
    {
      spawn: { bursts: [{ time: 0, count: 1 }] },
      lifetime: 100,
      speed: 0,
      size: 16,
      draw: { texture: 'square', ...draw },
      ...keys,
    },
  ],
});

export interface Shot {
  width: number;
  data: Uint8ClampedArray;
  at(x: number, y: number): number[];
}

/** Renders, and reads the canvas as the page would show it: with straight alpha. */
export function shoot(app: Application): Shot {
  app.render();
  const { width, height } = app.canvas;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  context.drawImage(app.canvas, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  return { width, data, at: (x, y) => [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 4)] };
}

export function expectColor(actual: number[], wanted: number[], steps = 1) {
  const worst = Math.max(...wanted.map((byte, i) => Math.abs(byte - actual[i])));
  expect(worst, `${actual} is to be ${wanted}`).toBeLessThanOrEqual(steps);
}

/** The colour that differs between two pictures, as a share of the colour in the second. */
export function mismatch(actual: Shot, wanted: Shot): number {
  let [wrong, total] = [0, 0];
  wanted.data.forEach((byte, i) => {
    if (i % 4 === 3) return;
    wrong += Math.abs(byte - actual.data[i]);
    total += byte;
  });
  expect(total, 'the wanted picture is not blank').toBeGreaterThan(5000);
  return wrong / total;
}

/** Shows an effect in the middle of the stage. */
export async function show(app: Application, effect: object, load = {}, options: LayerOptions = {}) {
  const layer = app.stage.addChild(await createLayer(app.renderer, options));
  onTestFinished(() => layer.destroy());
  layer.position.set(SIDE / 2);
  const fx = layer.world.spawn(await layer.world.load(effect, load));
  layer.world.update(0.01);
  return Object.assign(layer, { fx });
}

/** One application for a group of tests, each of which gets an empty stage and fails on an error of the API. */
export function useApp(api: Api, options?: Partial<ApplicationOptions>) {
  const shared = {} as { app: Application };
  beforeAll(async () => void (shared.app = await createApp(api, options)));
  afterAll(() => shared.app.destroy());
  beforeEach(() => {
    shared.app.stage = new Container();
    shared.app.renderer.gpu?.device.pushErrorScope('validation');
  });
  afterEach(async () => {
    const { gl, gpu } = shared.app.renderer;
    expect(gl ? gl.getError() || undefined : (await gpu.device.popErrorScope())?.message).toBeUndefined();
  });
  return shared;
}
