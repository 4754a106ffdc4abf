// Photographs effect files in three.js, in one page of Chromium. It bundles src/, and so needs no build.
import { existsSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { chromium } from 'playwright';
import { CHROMIUM_FLAGS, chromiumPath } from '../chromium.js';

/** Every request is answered here, so nothing listens at this address. */
const ORIGIN = 'http://localhost';
const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

async function bundlePage() {
  const { outputFiles } = await build({
    entryPoints: [pathOf('page.js')],
    bundle: true,
    format: 'esm',
    write: false,
    external: ['three/webgpu', 'three/tsl'],
    alias: {
      '#platform': pathOf('../../src/loading/platform.ts'),
      '#image-decoder': pathOf('../../src/images/decoder.ts'),
    },
  });
  return outputFiles[0].text;
}

/** Calls `work` with a function that takes a file and the options of the page's `shoot`, and gives PNGs. */
export async function withStudio(work) {
  const script = await bundlePage();
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
  try {
    const page = await browser.newPage({ viewport: { width: 64, height: 64 } });
    page.on('console', (message) => {
      if (/warning|error/.test(message.type()) && !/GPU stall/.test(message.text()))
        console.warn(message.text());
    });
    await page.route('**/*', (route) => {
      const { origin, pathname } = new URL(route.request().url());
      if (origin !== ORIGIN) return route.abort();
      if (pathname === '/') return route.fulfill({ contentType: 'text/html', body: '' });
      if (pathname === '/page.js') return route.fulfill({ contentType: 'text/javascript', body: script });
      const path = fileURLToPath(`file://${pathname}`);
      return route.fulfill(existsSync(path) ? { path } : { status: 404 });
    });
    await page.goto(ORIGIN);
    await page.evaluate('import("/page.js").then(() => {})');
    return await work(async (file, options) => {
      const job = { url: pathToFileURL(file).pathname, y: 0, move: 0, zoom: 1, ...options };
      const pictures = await page.evaluate((job) => window.shoot(job), job);
      return pictures.map((pair) => pair.map((url) => Buffer.from(url.split(',')[1], 'base64')));
    });
  } finally {
    await browser.close();
  }
}
