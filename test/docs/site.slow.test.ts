// Builds the site as `npm run site` does, which installs its tools first.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { serve } from '../../site/serve.js';
import { useChromium } from '../web/chromium.js';
import { pages } from './manual.js';

const SITE = 'site/dist/html';
/** Under a path, a link that assumes the host's root is dead. */
const BASE = 'manual/';
const htmlOf = (path: string) => readFileSync(join(SITE, path), 'utf8');
const manual = pages.map((page) => BASE + page.replace(/md$/, 'html'));

let server;
beforeAll(async () => {
  execFileSync(process.execPath, ['scripts/install.js', 'site']);
  // Vitest's NODE_ENV would give a development build.
  const env = { ...process.env, NODE_ENV: 'production' };
  execFileSync(process.execPath, ['site/main.js', '--no-serve', '--base', BASE], { env, stdio: 'pipe' });
  server = await serve(SITE);
}, 600_000);
afterAll(() => server?.close());
const newPage = useChromium();

test('every link, picture and script of the site leads to a file, and to a heading there', () => {
  const all = readdirSync(SITE, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.html'),
  );
  const dead = all.flatMap((page) =>
    [...htmlOf(page).matchAll(/<(?:a|img|link|script) [^>]*?\b(?:href|src)="([^"]+)"/g)]
      .map(([, link]) => new URL(link, `${server.origin}/${page}`))
      .filter(({ origin, pathname, hash }) => {
        if (origin !== server.origin) return false;
        const file = pathname.replace(/\/$/, '/index.html');
        if (!existsSync(join(SITE, file))) return true;
        return (
          hash && manual.includes(file.slice(1)) && !htmlOf(file).includes(`id="${decodeURI(hash.slice(1))}"`)
        );
      })
      .map(({ pathname, hash }) => `${page}: ${pathname}${hash}`),
  );
  expect(all.length).toBeGreaterThan(pages.length);
  expect(dead).toEqual([]);
});

test('the sidebar has every page', () => {
  const [sidebar] = /<aside class="VPSidebar[^]*?<\/aside>/.exec(htmlOf(`${BASE}README.html`));
  expect(manual.filter((page) => !sidebar.includes(`href="/${page}"`))).toEqual([]);
});

test(
  'search finds a recipe, and a picture of the tutorial runs while it is in view',
  { timeout: 180_000 },
  async () => {
    const page = await newPage({ viewport: { width: 420, height: 500 } });
    await page.goto(`${server.origin}/${BASE}docs/tutorial.html`, { waitUntil: 'networkidle' });
    await page.getByRole('button', { name: 'Search' }).click();
    await page.getByRole('searchbox').fill('bounce off the ground');
    await page.locator('.result[href$="recipes.html#bounce-off-the-ground"]').waitFor();
    await page.keyboard.press('Escape');

    expect(await page.locator('iframe').count()).toBe(0);
    await page.locator('.live-picture').first().scrollIntoViewIfNeeded();
    await page.frameLocator(`iframe[src="/${BASE}tutorial/1/"]`).locator('canvas').waitFor();
  },
);

test("the site's lock file names no host", () => {
  expect(readFileSync('site/package-lock.json', 'utf8')).not.toContain('"resolved"');
});
