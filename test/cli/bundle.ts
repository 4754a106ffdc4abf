// Tests start the command hundreds of times, and Node spends most of a start on finding and linking modules.
// So they run dist/ joined into a few files. The test of the installed package runs it as it is shipped.
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';
import type { TestProject } from 'vitest/node';

/** Each module still finds the files that lie beside it in dist/. */
const keepOwnUrl: Plugin = {
  name: 'keep import.meta.url',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', JSON.stringify(pathToFileURL(path))),
    })),
};

export async function setup(project: TestProject) {
  // From here, Node finds the packages.
  const cache = resolve('node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const outdir = mkdtempSync(join(cache, 'iskra-cli-'));
  await build({
    entryPoints: ['dist/cli/main.js'],
    outdir,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    ignoreAnnotations: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
    plugins: [keepOwnUrl],
  });
  project.provide('cli', join(outdir, 'main.mjs'));
  return () => rmSync(outdir, { recursive: true, force: true });
}
