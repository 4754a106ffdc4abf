import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';

/** Each preset's text by its name. Unlike the objects of `iskra/presets`, these keep their layout. */
function presetTexts() {
  const files = readdirSync('presets').filter((file) => file.endsWith('.json'));
  const entry = (file) => [basename(file, '.json'), readFileSync(join('presets', file), 'utf8')];
  return Object.fromEntries(files.sort().map(entry));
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
      contents: JSON.stringify(path === 'embedded:presets' ? presetTexts() : await workerText(inputs)),
      loader: 'json',
    }));
    // The worker's packages are shipped too, so their licences are due.
    onEnd(({ metafile }) => void Object.assign(metafile?.inputs ?? {}, inputs));
  },
};
