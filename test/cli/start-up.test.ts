import { build } from 'esbuild';
import { expect, test } from 'vitest';

test('until a command runs, neither the engine nor any library but the parser of options is loaded', async () => {
  const { metafile } = await build({
    entryPoints: ['dist/cli/main.js'],
    bundle: true,
    write: false,
    metafile: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
    plugins: [
      {
        name: 'static imports only',
        setup: ({ onResolve }) =>
          onResolve({ filter: /./ }, ({ kind }) => (kind === 'dynamic-import' ? { external: true } : null)),
      },
    ],
  });
  const loaded = Object.values(metafile.inputs)
    .flatMap(({ imports }) => imports)
    .filter(({ kind, path }) => kind === 'import-statement' && !path.startsWith('node:'));
  const libraries = loaded.filter(({ external }) => external).map(({ path }) => path);
  expect(new Set(libraries)).toEqual(new Set(['commander']));
  expect(loaded.filter(({ path }) => /dist\/(entries|runtime|compile|raster)\//.test(path))).toEqual([]);
});
