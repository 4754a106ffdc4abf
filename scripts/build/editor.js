import { existsSync, readFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { build } from 'esbuild';
import { FONT_SOURCE } from './font.js';
import { embeds } from './editor-embeds.js';
import { licencesOf } from './licences.js';

const OUT = join('dist', 'editor');

const THREE_LIBRARY = 'editor/preview/scene/three-library.ts';

/** The page takes three from a script of its own, which it loads before it runs any module that imports three. */
const threeFromLibrary = {
  name: 'three-from-library',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^three($|\/)/ }, ({ importer }) =>
      importer === resolve(THREE_LIBRARY) || importer.includes(join('node_modules', 'three', sep))
        ? undefined
        : { path: 'three', namespace: 'library' },
    );
    onLoad({ filter: /./, namespace: 'library' }, () => ({ contents: 'module.exports = iskraThree' }));
  },
};

function licences(metafile) {
  const font = `== Unifont ==\n\n${readFileSync(join(FONT_SOURCE, 'license.txt'), 'utf8')}`;
  return [...licencesOf(metafile), font].join('\n');
}

/** The editor as a static site, as [path, text]. Plain scripts, since a page on file:// loads no modules. */
export async function editorBuild() {
  if (!existsSync('editor')) return [];
  const { outputFiles, metafile } = await build({
    entryPoints: {
      editor: 'editor/main.tsx',
      muxer: 'editor/export/video/muxer.ts',
      three: THREE_LIBRARY,
      index: 'editor/index.html',
      icon: 'editor/icon.svg',
    },
    tsconfig: 'editor/tsconfig.json',
    loader: { '.html': 'copy', '.svg': 'copy', '.woff2': 'dataurl' },
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    outdir: OUT,
    write: false,
    metafile: true,
    plugins: [embeds, threeFromLibrary],
  });
  return [
    ...outputFiles.map((file) => [relative('.', file.path), file.text]),
    [join(OUT, 'licenses.txt'), licences(metafile)],
  ];
}
