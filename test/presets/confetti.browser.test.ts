import { decode } from 'fast-png';
import { confetti } from 'iskra/web';
import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => vi.restoreAllMocks());

const canvases = () => document.querySelectorAll('canvas');

function colorAt(canvas: HTMLCanvasElement, x: number) {
  const png = Uint8Array.from(atob(canvas.toDataURL().split(',')[1]), (byte) => byte.charCodeAt(0));
  const { width, height, data } = decode(png);
  const at = (Math.floor(0.3 * height) * width + Math.floor(x * width)) * 4;
  return [...data.subarray(at, at + 3)].map((byte) => (byte > 128 ? 1 : 0));
}

test('shots start at their origins, share one click-through overlay, and leave nothing behind', async () => {
  const before = document.documentElement.outerHTML;
  const shot = (x: number, color: string) =>
    confetti({ origin: { x, y: 0.3 }, colors: [color], count: 40, power: 0, size: 100 });
  const shots = Promise.all([shot(0.2, '#ff0000'), shot(0.8, '#0000ff')]);
  const [canvas, ...others] = canvases();
  expect(others).toEqual([]);
  expect([canvas.clientWidth, canvas.clientHeight]).toEqual([innerWidth, innerHeight]);
  expect(document.elementFromPoint(5, 5)).not.toBe(canvas);
  await expect
    .poll(() => [colorAt(canvas, 0.2), colorAt(canvas, 0.8)], { timeout: 30_000 })
    .toEqual([
      [1, 0, 0],
      [0, 0, 1],
    ]);
  await shots;
  expect(document.documentElement.outerHTML).toBe(before);
});

test('under reduced motion it shows nothing, and resolves', async () => {
  vi.spyOn(window, 'matchMedia').mockReturnValue({ matches: true } as MediaQueryList);
  const shot = confetti();
  expect(canvases()).toHaveLength(0);
  await shot;
});

test.each([
  [{ count: -1 }, /count must be a number from 0 to 10000, but is -1/],
  [{ origin: { x: NaN } }, /origin\.x must be a finite number/],
  [{ origin: [0, 1] }, /origin must be like/],
  [{ colors: ['#ff0000', 'nope'] }, /colors must be a list/],
  [{ colours: [] }, /did you mean "colors"/],
])('it refuses %j before it touches the page', async (options, message) => {
  const shot = confetti(options as never);
  expect(canvases()).toHaveLength(0);
  await expect(shot).rejects.toThrow(message);
});
