// Serves the examples for a browser on loopback, bundling them afresh as they change.
import { parseArgs } from 'node:util';
import { context } from 'esbuild';
import { bundling, examples, PAGES } from './bundling.js';

const { values } = parseArgs({ options: { port: { type: 'string' } } });
const bundler = await context({ ...bundling, write: false });
try {
  // Without a port, esbuild takes the first free one from 8000.
  const address = { host: '127.0.0.1', ...(values.port && { port: Number(values.port) }) };
  const { port } = await bundler.serve({ ...address, servedir: examples });
  console.log(PAGES.map((page) => `${page.padEnd(18)} http://127.0.0.1:${port}/${page}/`).join('\n'));
} catch (error) {
  console.error(`Cannot serve on port ${values.port ?? 8000}: ${error.message}`);
  process.exit(1);
}
