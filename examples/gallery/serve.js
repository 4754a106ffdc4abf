// Serves the examples for a browser on loopback, bundling them afresh as they change.
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { context } from 'esbuild';

const PAGES = [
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
const { values } = parseArgs({ options: { port: { type: 'string' } } });
const examples = fileURLToPath(new URL('..', import.meta.url));

/** bench/ is a package of its own, from which the name `iskra` leads nowhere. */
const ownPackage = {
  name: 'own package',
  setup: (build) =>
    build.onResolve({ filter: /^iskra(\/|$)/ }, ({ path, kind, importer }) =>
      importer ? build.resolve(path, { kind, resolveDir: examples }) : undefined,
    ),
};

const bundler = await context({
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
  write: false,
});
try {
  // Without a port, esbuild takes the first free one from 8000.
  const address = { host: '127.0.0.1', ...(values.port && { port: Number(values.port) }) };
  const { port } = await bundler.serve({ ...address, servedir: examples });
  console.log(PAGES.map((page) => `${page.padEnd(18)} http://127.0.0.1:${port}/${page}/`).join('\n'));
} catch (error) {
  console.error(`Cannot serve on port ${values.port ?? 8000}: ${error.message}`);
  process.exit(1);
}
