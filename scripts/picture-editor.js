// Remakes docs/images/editor.png and editor-stage.png, screenshots of the built editor under `iskra edit`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright';
import { CHROMIUM_FLAGS, chromiumPath } from './chromium.js';

const PRESET = 'campfire';
const EMITTER = 'flames';
/** Its first emitter has a shape and a collider, and so handles of two kinds. */
const STAGE_PRESET = 'sparks';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const folder = mkdtempSync(join(tmpdir(), 'iskra-'));
const effect = join(folder, `${PRESET}.json`);
copyFileSync(`presets/${PRESET}.json`, effect);

const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
const server = spawn(process.execPath, ['dist/cli/main.js', 'edit', effect, '--port', '0', '--no-open'], {
  stdio: ['ignore', 'pipe', 'inherit'],
});

async function shoot(page, path) {
  await page.mouse.move(0, 0);
  await page.locator('.preview-picture[aria-busy=false]').waitFor();
  await page.screenshot({ path });
  console.log(`Wrote ${path}`);
}

try {
  const [address] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
  // With less motion the preview stands at the moment that shows most, which is the same in every run.
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 }, reducedMotion: 'reduce' });
  await page.goto(String(address).trim());
  await page.getByRole('status', { name: 'Living particles' }).getByText(/[1-9]/).waitFor();
  await page
    .getByRole('list', { name: 'Emitters' })
    .getByRole('button', { name: EMITTER, exact: true })
    .click();
  const settings = page.getByRole('region', { name: `Settings of ${EMITTER}` });
  for (const name of ['Spawn', 'Birth']) await settings.getByRole('button', { name, exact: true }).click();
  await shoot(page, 'docs/images/editor.png');

  await page.getByRole('button', { name: 'Show the text' }).click();
  await page.evaluate((name) => (location.hash = `#preset=${name}`), STAGE_PRESET);
  await page.getByRole('region', { name: `Settings of ${EMITTER}` }).waitFor({ state: 'detached' });
  await page.getByRole('radio', { name: '3D' }).press('Space');
  await page.getByRole('group', { name: 'Scene' }).waitFor();
  await page.locator('.handle').first().waitFor();
  await shoot(page, 'docs/images/editor-stage.png');
} finally {
  server.kill();
  await browser.close();
  rmSync(folder, { recursive: true });
}
