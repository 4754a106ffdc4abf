// Remakes the tutorial's stills and the README's moving picture, by running the tutorial in Chromium.
// An argument, `stills` or `moving`, picks one of the two.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright';
import sharp from 'sharp';
import { CHROMIUM_FLAGS, chromiumPath } from '../scripts/chromium.js';
import { openStep } from './open-step.js';
import { serve } from './serve.js';
import { buildTutorial } from './tutorial.js';

/** The second at which each step is pictured. */
const MOMENTS = [2, 2, 2, 2, 2, 0.95, 1.6];
const THROW_SECONDS = 3;
const FPS = 20;

async function stills(page, origin) {
  for (const [index, moment] of MOMENTS.entries()) {
    const pictureAt = await openStep(page, `${origin}/${index + 1}/`);
    await sharp(await pictureAt(moment))
      .jpeg({ quality: 86, mozjpeg: true })
      .toFile(`docs/images/tutorial-${index + 1}.jpg`);
  }
}

async function moving(page, origin) {
  await page.setViewportSize({ width: 720, height: 300 });
  const pictureAt = await openStep(page, `${origin}/${MOMENTS.length}/`);
  const frames = [];
  // It starts in mid-flight, for whatever shows only the first frame.
  for (let frame = 0; frame < THROW_SECONDS * FPS; frame++) frames.push(await pictureAt(0.8 + frame / FPS));
  await sharp(frames, { join: { animated: true } })
    // At a lower quality, the encoder skips faint changes, and the fading light leaves blocks on the ground.
    .webp({ quality: 100, delay: frames.map(() => 1000 / FPS) })
    .toFile('docs/images/fireball.webp');
}

const folder = mkdtempSync(join(tmpdir(), 'iskra-tutorial-'));
await buildTutorial(folder);
const server = await serve(folder);
const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
try {
  const page = await browser.newPage({ viewport: { width: 800, height: 400 } });
  if (process.argv[2] !== 'moving') await stills(page, server.origin);
  if (process.argv[2] !== 'stills') await moving(page, server.origin);
} finally {
  await browser.close();
  await server.close();
  rmSync(folder, { recursive: true });
}
