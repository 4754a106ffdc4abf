import { readdirSync } from 'node:fs';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { useExamples } from '../examples/server.js';
import { useChromium } from './chromium.js';

const PATIENT = { timeout: 20_000 };
const newPage = useChromium();
const addressOf = useExamples();

test('the gallery lists every preset, and its count, params, back ends and camera work', async () => {
  const page = await newPage({ reducedMotion: 'reduce' });
  await page.goto(addressOf('gallery/#implosion'));
  const presets = readdirSync('presets').map((file) => file.replace('.json', ''));
  expect((await page.locator('nav a').allTextContents()).sort()).toEqual(presets.sort());

  // At 100 births a second, a lifetime of 0.7 s holds 70 at most.
  const count = async () => Number((await page.locator('#count').textContent())!.replace(',', ''));
  await expect.poll(count, PATIENT).toBeGreaterThan(500);
  await page.getByLabel('frequency').fill('100');
  await expect.poll(count, PATIENT).toBeLessThanOrEqual(70);

  for (const [label, runner] of [
    ['WebGL2', 'webgl2'],
    ['Canvas', 'wasm'],
  ]) {
    await page.getByText(label, { exact: true }).click();
    await expect.poll(() => page.locator('#emitters').textContent(), PATIENT).toContain(runner);
    expect(await count()).toBeLessThanOrEqual(70);
  }

  // The disc lies in the xy plane, so a quarter turn shows it edge on.
  const widthLit = () =>
    page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      const columns = new Set();
      for (let i = 0; i < data.length / 4; i++) if (data[i * 4 + 3]) columns.add(i % canvas.width);
      return columns.size;
    });
  const faceOn = await widthLit();
  await page.locator('#stage').focus();
  for (let i = 0; i < 10; i++) await page.keyboard.press('ArrowRight');
  expect(await widthLit()).toBeLessThan(faceOn / 4);
});

test.each(['webgl2', 'webgpu'])(
  'in the bare %s program, the post hides the flame behind it',
  async (name) => {
    const page = await newPage({ viewport: { width: 660, height: 500 } });
    // One frame, at which the flame is straight behind the post.
    await page.addInitScript(() => {
      const request = requestAnimationFrame;
      window.requestAnimationFrame = (frame) => {
        window.requestAnimationFrame = () => 0;
        return request(
          (now) => (frame(now), (window.picture = document.querySelector('canvas').toDataURL())),
        );
      };
    });
    await page.goto(addressOf(`${name}/`));
    await expect.poll(() => page.evaluate('window.picture'), PATIENT).toBeDefined();
    const { data, channels, width } = decode(
      Buffer.from((await page.evaluate('picture')).split(',')[1], 'base64'),
    );
    const warmthAt = (x: number, y: number) =>
      data[(y * width + x) * channels] - data[(y * width + x) * channels + 2];
    // The post is 72 pixels wide, and blue.
    expect(warmthAt(320, 280)).toBeLessThan(-30);
    expect(Math.min(warmthAt(275, 280), warmthAt(365, 280))).toBeGreaterThan(30);
  },
);
