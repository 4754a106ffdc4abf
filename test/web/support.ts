import { decode } from 'fast-png';
import { play, type PlayOptions } from 'iskra/web';
import { onTestFinished } from 'vitest';
import { hasWebgpu } from '../gpu/devices.js';

export const BACKENDS = (['webgpu', 'webgl2', 'canvas'] as const).slice(hasWebgpu ? 0 : 1);

/** One opaque square, half the view high. */
export const square = (emitter = {}) => ({
  version: 1,
  params: { tint: { default: '#cb70ff' } },
  view: { center: [0, 0], height: 2 },
  emitters: [
    {
      name: 'square',
      spawn: { bursts: [{ time: 0, count: 1 }] },
      lifetime: 1000,
      color: 'tint',
      draw: { texture: 'square' },
      ...emitter,
    },
  ],
});
export const PURPLE = [203, 112, 255, 255];

export function attach<T extends HTMLElement>(element: T, css = ''): T {
  element.style.cssText = css;
  document.body.append(element);
  onTestFinished(() => element.remove());
  return element;
}

export const newCanvas = (width = 32, height = width) =>
  Object.assign(document.createElement('canvas'), { width, height });

export async function start(canvas: HTMLCanvasElement, effect: object | string, options?: PlayOptions) {
  const player = await play(canvas, effect, options);
  onTestFinished(player.dispose);
  return player;
}

export function pixelsOf(canvas: HTMLCanvasElement) {
  const { width, height } = canvas;
  const copy = newCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  copy.drawImage(canvas, 0, 0);
  return copy.getImageData(0, 0, width, height).data;
}

/** Through a PNG, as `drawImage` gets nothing from a WebGPU canvas once Chromium has presented it. */
export function pixelAt(canvas: HTMLCanvasElement, x = canvas.width / 2, y = canvas.height / 2) {
  const at = (Math.floor(y) * canvas.width + Math.floor(x)) * 4;
  const png = Uint8Array.from(atob(canvas.toDataURL().split(',')[1]), (byte) => byte.charCodeAt(0));
  return [...decode(png).data.subarray(at, at + 4)];
}

export async function frames(count = 4) {
  for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
}

/** Whether the player moves its world on within a few frames. */
export async function isRunning({ world }) {
  await frames();
  const before = world.time;
  await frames();
  return world.time > before;
}
