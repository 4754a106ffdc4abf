import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { BLOCK, FONT_SOURCE } from './font.js';

/** Each preset's text by its name. Unlike the objects of `iskra/presets`, these keep their layout. */
function presetTexts() {
  const files = readdirSync('presets').filter((file) => file.endsWith('.json'));
  const entry = (file) => [basename(file, '.json'), readFileSync(join('presets', file), 'utf8')];
  return Object.fromEntries(files.sort().map(entry));
}

/** The page has the font already, and hands it to the worker. */
const fontFromPage = {
  name: 'font-from-page',
  setup({ onLoad }) {
    onLoad({ filter: BLOCK }, ({ path }) => ({
      contents: `export default iskraFont.${basename(path, '.ts')}`,
    }));
  },
};

function workerModule(text) {
  const blocks = readdirSync(FONT_SOURCE)
    .filter((file) => BLOCK.test(`unifont/${file}`))
    .map((file) => basename(file, '.ts'));
  return `${blocks.map((name) => `import ${name} from './${FONT_SOURCE}/${name}.ts';`).join('')}
export default 'var iskraFont=' + JSON.stringify({ ${blocks} }) + ';' + ${JSON.stringify(text)};`;
}

/** The worker's code as text, since a page on file:// can start a worker only from a blob. */
async function workerText(inputs) {
  const { outputFiles, metafile } = await build({
    entryPoints: ['editor/export/worker.ts'],
    tsconfig: 'editor/tsconfig.json',
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    write: false,
    metafile: true,
    plugins: [fontFromPage],
  });
  Object.assign(inputs, metafile.inputs);
  return outputFiles[0].text;
}

/** An esbuild plugin for the modules that editor/embedded.d.ts declares. */
export const embeds = {
  name: 'embeds',
  setup({ onResolve, onLoad, onEnd }) {
    const inputs = {};
    onResolve({ filter: /^embedded:(presets|worker)$/ }, ({ path }) => ({ path, namespace: 'embedded' }));
    onLoad({ filter: /./, namespace: 'embedded' }, async ({ path }) => ({
      contents:
        path === 'embedded:presets'
          ? `export default ${JSON.stringify(presetTexts())}`
          : workerModule(await workerText(inputs)),
      resolveDir: '.',
    }));
    // The worker's packages are shipped too, so their licences are due.
    onEnd(({ metafile }) => void Object.assign(metafile?.inputs ?? {}, inputs));
  },
};
