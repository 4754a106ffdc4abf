import { type Browser, type BrowserContextOptions, chromium } from 'playwright';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { CHROMIUM_FLAGS, chromiumPath } from '../../scripts/chromium.js';

/** One Chromium for a test file. The result opens a page, and fails the test if that page logs an error. */
export function useChromium() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
  }, 60_000);
  afterAll(() => browser?.close(), 60_000);

  return async (options: BrowserContextOptions = {}) => {
    const page = await browser.newPage({ viewport: { width: 320, height: 240 }, ...options });
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    onTestFinished(async () => {
      await page.context().close();
      expect(errors).toEqual([]);
    });
    return page;
  };
}
