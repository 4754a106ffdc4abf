import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build } from 'esbuild';
import { FONT_SOURCE } from './font.js';
import { embeds } from './editor-embeds.js';
import { licencesOf } from './licences.js';

const OUT = join('dist', 'editor');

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
    plugins: [embeds],
  });
  return [
    ...outputFiles.map((file) => [relative('.', file.path), file.text]),
    [join(OUT, 'licenses.txt'), licences(metafile)],
  ];
}
