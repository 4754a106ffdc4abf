// Chromium holds 16 WebGL contexts for a page, and takes the oldest away to make another.
import { confetti, play } from 'iskra/web';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createContext } from '../gpu/devices.js';
import { attach, newCanvas, pixelAt, PURPLE, square, start } from './support.js';

const SOON = { timeout: 30_000 };
let own: WebGL2RenderingContext;
let made;

beforeEach(() => {
  own = createContext();
  vi.spyOn(navigator.gpu, 'requestAdapter').mockResolvedValue(null);
  // The record also keeps the collector from freeing a context in good time.
  made = vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mock;
});

afterEach(() => {
  expect(own.isContextLost()).toBe(false);
  for (const gl of [own, ...contexts()]) gl.getExtension('WEBGL_lose_context')?.loseContext();
  vi.restoreAllMocks();
});

const contexts = () => made.results.map(({ value }) => value).filter((gl) => gl?.isContextLost && gl.clear);
const living = () => contexts().filter((gl) => !gl.isContextLost());
const overlay = () => document.querySelector<HTMLCanvasElement>('html > canvas');

test('an element whose src changes 20 times in mid-load holds one context', async () => {
  const element = attach(document.createElement('iskra-effect'), 'width: 40px; height: 30px');
  const told = vi.fn();
  element.onload = element.onerror = told;
  let changes = 0;
  const change = () => {
    const file = JSON.stringify({ ...square(), name: `take ${changes++}` });
    element.src = `data:application/json,${encodeURIComponent(file)}`;
  };
  // At the worst moment: the context is made, and the back end is still to come.
  const spy = vi.mocked(HTMLCanvasElement.prototype.getContext);
  spy.mockRestore();
  const { getContext } = HTMLCanvasElement.prototype;
  made = vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockImplementation(function (...given) {
    if (given[0] === 'webgl2' && changes <= 20) change();
    return getContext.apply(this, given);
  }).mock;
  change();
  await vi.waitUntil(() => told.mock.calls.length, SOON);
  expect([told.mock.calls[0][0].type, element.player!.effect.name]).toEqual(['load', 'take 20']);
  expect([contexts().length, living().length]).toEqual([21, 1]);
});

test('confetti of no pieces makes no context', async () => {
  for (let i = 0; i < 16; i++) await confetti({ count: 0 });
  expect(contexts()).toEqual([]);
});

test('players that are disposed with their canvases keep only a few, and such a canvas plays again', async () => {
  const canvases = Array.from({ length: 17 }, () => newCanvas());
  const empty = { version: 1, view: { height: 1 }, emitters: [] };
  for (const canvas of canvases) (await play(canvas, empty)).dispose();
  expect(living()).toHaveLength(5);
  const player = await start(canvases[0], square(), { paused: true });
  player.world.update(0.1);
  player.draw();
  expect([player.backend, pixelAt(canvases[0])]).toEqual(['webgl2', PURPLE]);
});

const shoot = () => confetti({ origin: { y: 0.5 }, colors: ['#ff0000'], count: 40, power: 0, size: 100 });
const isShowing = () => pixelAt(overlay()!)[0] > 128;

test('a shot ends when the page takes its canvas away, and the next one shows', async () => {
  const shots = [shoot()];
  // Before it has loaded, and with the next shot in the same task.
  overlay()!.remove();
  const upsets = [
    (canvas) => canvas.remove(),
    (canvas) => (canvas.style.display = 'none'),
    (canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
  ];
  for (const upset of upsets) {
    shots.push(shoot());
    await vi.waitUntil(isShowing, SOON);
    upset(overlay());
    await Promise.all(shots);
    expect([overlay(), living()]).toEqual([null, []]);
  }
});
