import { expect, test } from 'vitest';
import { useChromium } from '../web/chromium.js';
import { useExamples } from './server.js';

const newPage = useChromium();
const addressOf = useExamples();

test('the comet is the same wherever the page is scrolled back to', async () => {
  const page = await newPage({ viewport: { width: 500, height: 400 } });
  await page.goto(addressOf('scroll/'));
  const pictureAt = (top: number) =>
    page.evaluate(async (top) => {
      scrollTo(0, top);
      await new Promise(requestAnimationFrame);
      return document.querySelector('canvas')!.toDataURL();
    }, top);
  await expect
    .poll(async () => (await pictureAt(10)) !== (await pictureAt(1600)), { timeout: 60_000 })
    .toBe(true);
  const there = await pictureAt(700);
  expect(await pictureAt(1500)).not.toBe(there);
  expect(await pictureAt(700)).toBe(there);
}, 180_000);
