// Serves the examples for a browser on loopback, bundling them afresh as they change.
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { context } from 'esbuild';

const PAGES = ['gallery', 'three', 'pixi', 'fiber', 'webgl2', 'webgpu'];
const { values } = parseArgs({ options: { port: { type: 'string' } } });
const examples = fileURLToPath(new URL('..', import.meta.url));

const bundler = await context({
  absWorkingDir: examples,
  entryPoints: PAGES.map((page) => `./${page}/main`),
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
  console.log(PAGES.map((page) => `${page.padEnd(8)} http://127.0.0.1:${port}/${page}/`).join('\n'));
} catch (error) {
  console.error(`Cannot serve on port ${values.port ?? 8000}: ${error.message}`);
  process.exit(1);
}
