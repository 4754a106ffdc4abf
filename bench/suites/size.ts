import { chromium } from 'playwright';
import { CHROMIUM_FLAGS, chromiumPath } from '../../scripts/chromium.js';
import { bundle, measureDownload, PAGES } from '../harness/bundle-size.js';
import { atMost, figure, type Figure, type Suite } from '../harness/suite.js';

const FILES_LISTED = 5;
const UNIT = 'bytes gzipped';

export const size: Suite = {
  description: 'all that a page fetches until its effect is drawn, bundled by esbuild and by Vite',

  async run() {
    const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
    const figures: Figure[] = [];
    try {
      for (const [title, { program, target }] of Object.entries(PAGES)) {
        for (const bundler of ['esbuild', 'vite'] as const) {
          const page = await browser.newPage({ viewport: { width: 320, height: 240 } });
          const { bytes, files } = await measureDownload(await bundle(program, bundler), page);
          await page.close();
          figures.push(figure(`${title}, ${bundler}`, [bytes], UNIT, atMost(target)));
          for (const { name, bytes, modules } of files.slice(0, FILES_LISTED)) {
            const merged = modules.filter((path) => path.startsWith('dist/merged/'));
            figures.push(figure(`  ${[name, ...merged].join(', ')}`, [bytes], UNIT));
          }
        }
      }
    } finally {
      await browser.close();
    }
    return figures;
  },
};
