// The blocks of Unifont are large, so the package has them once, in dist/browser/font/, and no script holds them.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';

const HOME = join('dist', 'browser', 'font');
const INDEX = join('dist', 'render', 'raster', 'glyphs', 'unifont', 'index.js');
export const FONT_SOURCE = 'src/render/raster/glyphs/unifont';
const BLOCK_IMPORT = /import\("\.\/(u[\da-f]+\.js)"\)/g;
export const BLOCK = /unifont[\\/]u[\da-f]+\.[jt]s$/;

const GENERATOR = 'scripts/generate-font.ts';

/** Makes the blocks from the font's package, if they are missing or older than their script. */
export function generateFont() {
  if (!existsSync(dirname(FONT_SOURCE))) return;
  const last = statSync(join(FONT_SOURCE, 'license.txt'), { throwIfNoEntry: false });
  if (last?.mtimeMs > statSync(GENERATOR).mtimeMs) return;
  execFileSync(process.execPath, ['--import', 'tsx', GENERATOR], { stdio: 'inherit' });
}

/** The modules, with each block imported from `folder`, the text of an expression that no bundler follows. */
export const withFontAt = (modules, folder) =>
  new Map(modules).set(
    INDEX,
    modules.get(INDEX).replace(BLOCK_IMPORT, `import(new URL("$1", ${folder}).href)`),
  );

/** Moves the blocks among the modules to their home. */
export function moveFont(modules) {
  if (!modules.has(INDEX)) return;
  const folder = relative(dirname(INDEX), HOME).replaceAll(sep, '/');
  modules.set(INDEX, modules.get(INDEX).replace(BLOCK_IMPORT, `import("${folder}/$1")`));
  modules.set(join(HOME, 'license.txt'), readFileSync(join(FONT_SOURCE, 'license.txt'), 'utf8'));
  for (const path of [...modules.keys()].filter((path) => BLOCK.test(path))) {
    modules.set(join(HOME, basename(path)), modules.get(path));
    modules.delete(path);
  }
}
