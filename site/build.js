// Builds the manual's site into site/dist/html: the Markdown of the repository, the examples and the editor.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build as bundle } from 'esbuild';
import { build } from 'vitepress';
import { bundling, examples } from '../examples/gallery/bundling.js';
import { buildTutorial } from './tutorial.js';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const PAGES = ['README.md', 'CONTRIBUTING.md', 'CHANGELOG.md', 'docs', 'examples/README.md'];

/** The pages keep their places, so their links hold. They are copied to where they can import the site's tools. */
function gatherPages(folder) {
  for (const page of PAGES) cpSync(path(`../${page}`), join(folder, page), { recursive: true });
  cpSync(path('../LICENSE'), join(folder, 'LICENSE.md'));
  cpSync(path('home.md'), join(folder, 'index.md'));
}

async function gatherPrograms(folder) {
  cpSync(path('../dist/editor'), join(folder, 'editor'), { recursive: true });
  cpSync(examples, join(folder, 'examples'), { recursive: true, filter: (file) => !file.endsWith('.md') });
  await bundle({ ...bundling, outdir: join(folder, 'examples/bundled'), minify: true });
  await buildTutorial(join(folder, 'tutorial'));
}

/** Gives the folder that stands for a host's root. The site is in it at the path `base`. */
export async function buildSite(base) {
  rmSync(path('dist'), { recursive: true, force: true });
  gatherPages(path('dist/pages'));
  await gatherPrograms(path('dist/pages/public'));
  // Links to these are to files, and not to pages.
  process.env.VITE_EXTRA_EXTENSIONS = 'jsonc,jsx';
  await build(path('.'), { base, outDir: path(`dist/html${base}`) });
  return path('dist/html');
}
