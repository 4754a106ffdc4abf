import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build } from 'esbuild';
import { FONT_SOURCE } from './font.js';
import { embeds } from './editor-embeds.js';

const OUT = join('dist', 'editor');

/** The licences of the packages in the bundle, which ask to travel with their code and fonts. */
function licences({ inputs }) {
  const folders = Object.keys(inputs).flatMap(
    (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
  );
  const notices = [...new Set(folders)].sort().map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    return `== ${name} ==\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : license}\n`;
  });
  notices.push(`== Unifont ==\n\n${readFileSync(join(FONT_SOURCE, 'license.txt'), 'utf8')}`);
  return notices.join('\n');
}

/** The editor as a static site, as [path, text]. One plain script, since a page on file:// loads no modules. */
export async function editorBuild() {
  if (!existsSync('editor')) return [];
  const { outputFiles, metafile } = await build({
    entryPoints: { editor: 'editor/main.tsx', index: 'editor/index.html', icon: 'editor/icon.svg' },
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
