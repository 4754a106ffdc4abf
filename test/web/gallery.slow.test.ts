import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { useExamples } from '../examples/server.js';
import { useChromium } from './chromium.js';

const PATIENT = { timeout: 20_000 };
const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, reducedMotion: 'reduce' } as const;
const newPage = useChromium();
const addressOf = useExamples();

/** In a browser with no WebGPU, on the back end whose pixels can be read. */
async function open(name: string, options: object = PHONE): Promise<Page> {
  const page = await newPage(options);
  await page.addInitScript(() => delete Navigator.prototype.gpu);
  await page.goto(addressOf(`gallery/#${name}`));
  await useBackend(page, 'Canvas');
  return page;
}

async function useBackend(page: Page, label: string): Promise<void> {
  await page.locator('#emitters dt').first().waitFor();
  await page.getByText(label, { exact: true }).click();
  await page.locator('#emitters dt').first().waitFor();
}

/** The first and the last column that is lit, as shares of the canvas's width. */
const spanLit = (page: Page) =>
  page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    const { width, height } = canvas;
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, width, height);
    let [left, right] = [1, 0];
    for (let i = 0; i < width * height; i++)
      if (data[4 * i + 3] > 40)
        [left, right] = [Math.min(left, (i % width) / width), Math.max(right, (i % width) / width)];
    return { left, right, width: right - left };
  });

test('on a phone, the whole effect, its params and its name are in sight, and a pinch zooms', async () => {
  const page = await open('sparks');
  expect(await page.getByLabel('WebGPU').isDisabled()).toBe(true);
  await page.locator('aside').evaluate((aside) => aside.scrollTo(0, 0));
  for (const selector of ['canvas', '[aria-current=true]', '.param input']) {
    const { x, y, width, height } = (await page.locator(selector).first().boundingBox())!;
    expect([x >= 0, y >= 0, x + width <= 375, y + height <= 667], selector).not.toContain(false);
  }
  const before = await spanLit(page);
  expect(before.left).toBeGreaterThan(0.02);

  const session = await page.context().newCDPSession(page);
  const fingers = (gap: number) => [-1, 1].map((side) => ({ x: 187 + side * gap, y: 250 }));
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(120) });
  await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(40) });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(async () => (await spanLit(page)).width, PATIENT).toBeLessThan(before.width * 0.6);

  await page.getByRole('button', { name: 'Restart' }).click();
  expect((await spanLit(page)).width).toBeGreaterThan(0);

  await page.getByLabel('Search the presets').fill('ASCII flare');
  expect(await page.locator('nav a:visible').allTextContents()).toContain('ascii-flare');
  expect(await page.getByRole('link', { name: 'snow' }).count()).toBe(0);
});

test('Restart plays a paused effect, and a dragged source stays through a change of back end', async () => {
  const page = await open('ascii-flame', { ...PHONE, reducedMotion: 'no-preference' });
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByRole('button', { name: 'Restart' }).click();
  await expect.poll(async () => (await spanLit(page)).width, PATIENT).toBeGreaterThan(0);

  await page.mouse.move(187, 300);
  await page.mouse.down();
  await page.mouse.move(320, 300);
  await page.mouse.up();
  await useBackend(page, 'WebGL2');
  await useBackend(page, 'Canvas');
  await expect.poll(async () => (await spanLit(page)).width, PATIENT).toBeGreaterThan(0);
  expect((await spanLit(page)).left).toBeGreaterThan(0.55);
});
