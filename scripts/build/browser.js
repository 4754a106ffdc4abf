import { dirname, join, relative } from 'node:path';
import { build } from 'esbuild';
import { withFontAt } from './font.js';

const WEB = join('dist', 'hosts', 'web', 'index.js');
const PRESETS = `export * as presets from './entries/presets.js';`;
/** As a module, `choreograph` is a file of its own, which only the pages that use it fetch. */
const ENTRIES = {
  script: `export * from './hosts/web/index.js'; ${PRESETS}`,
  module: `export { confetti, EffectError, play } from './hosts/web/index.js'; ${PRESETS}`,
  choreograph: `export { choreograph } from './entries/index.js';`,
};

/** Reads the package's own modules from the build under way, as dist/ does not hold them yet. */
function fromMemory(modules) {
  const find = ({ path, importer }) => {
    if (path in ENTRIES) return path;
    if (path === '#platform') return join('dist', 'loading', 'platform.js');
    if (path === '#image-decoder') return join('dist', 'images', 'decoder.js');
    if (path.startsWith('.')) return join(importer in ENTRIES ? 'dist' : dirname(importer), path);
  };
  return {
    name: 'from-memory',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^((script|module|choreograph)$|[.#])/ }, (request) =>
        request.namespace === 'iskra' || request.kind === 'entry-point'
          ? { path: find(request), namespace: 'iskra', sideEffects: find(request) === WEB }
          : undefined,
      );
      onLoad({ filter: /./, namespace: 'iskra' }, ({ path }) => ({
        contents: ENTRIES[path] ?? modules.get(path),
        resolveDir: '.',
      }));
    },
  };
}

/** `iskra/web` and the presets for a page with no bundler, as [path, text]: one plain script, and a split module. */
export async function browserBuilds(modules) {
  if (!modules.has(WEB)) return [];
  const common = {
    bundle: true,
    minify: true,
    target: 'es2022',
    outdir: join('dist', 'browser'),
    write: false,
  };
  const builds = await Promise.all([
    build({
      ...common,
      entryPoints: { iskra: 'script' },
      format: 'iife',
      globalName: 'Iskra',
      // A script knows its own address only while it first runs.
      banner: { js: '(function(iskraScript){' },
      footer: { js: 'this.Iskra=Iskra}).call(globalThis,globalThis.document?.currentScript?.src);' },
      plugins: [fromMemory(withFontAt(modules, 'new URL("font/", iskraScript || location.href)'))],
    }),
    build({
      ...common,
      entryPoints: { 'iskra.module': 'module', 'choreograph.module': 'choreograph' },
      format: 'esm',
      splitting: true,
      chunkNames: 'parts/[name]-[hash]',
      plugins: [fromMemory(withFontAt(modules, 'new URL("../font/", import.meta.url)'))],
    }),
  ]);
  return builds.flatMap(({ outputFiles }) =>
    outputFiles.map((file) => [relative('.', file.path), file.text]),
  );
}
