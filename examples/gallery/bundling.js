// How the examples are bundled, for their own server and for the manual's site.
import { fileURLToPath } from 'node:url';

export const PAGES = [
  'gallery',
  'gallery/self-test',
  'pointer',
  'scroll',
  'web-effects',
  'three',
  'three/battle',
  'night',
  'plough',
  'muzzle',
  'network',
  'pixi',
  'pixi/battle',
  'pixi/coins',
  'pixi/trail',
  'react',
  'fiber',
  'phaser',
  'babylon',
  'text',
  'webgl2',
  'webgpu',
];
export const examples = fileURLToPath(new URL('..', import.meta.url));

/** bench/ and site/ are packages of their own, from which the name `iskra` leads nowhere. */
export const ownPackage = {
  name: 'own package',
  setup: (build) =>
    build.onResolve({ filter: /^iskra(\/|$)/ }, ({ path, kind, importer }) =>
      importer ? build.resolve(path, { kind, resolveDir: examples }) : undefined,
    ),
};

/** Options for esbuild. Each page loads its script from `bundled/`. */
export const bundling = {
  absWorkingDir: examples,
  entryPoints: PAGES.map((page) => `./${page}/main`),
  // The self-test runs files of the test suite and of the benchmark.
  alias: { vitest: './gallery/self-test/vitest.js' },
  plugins: [ownPackage],
  outdir: 'bundled',
  bundle: true,
  splitting: true,
  format: 'esm',
  jsx: 'automatic',
};
