import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { builtIskra } from './build-probes.js';
import { benchFolder } from './paths.js';

export interface Site {
  url: string;
  close(): void;
}

const HEADERS = {
  // Isolation makes `performance.now` twenty times finer.
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
  // Babylon would fetch a shader compiler from its CDN if it met GLSL on WebGPU. Pixi generates its upload loops.
  'content-security-policy': "default-src 'self' data: blob: 'unsafe-eval'",
};

/** Bundles `pages/<name>.ts` with the package, or with the one in `folder`, and serves it from memory to this machine alone. */
export async function servePage(name: string, folder?: string): Promise<Site> {
  const { outputFiles } = await build({
    absWorkingDir: benchFolder,
    entryPoints: [`pages/${name}.ts`],
    outdir: 'site',
    write: false,
    bundle: true,
    splitting: true,
    format: 'esm',
    // Iskra's layer and three.quarks must share one three, the benchmark's.
    alias: { three: 'three' },
    plugins: [builtIskra({ external: false, folder })],
    logLevel: 'silent',
  });
  const scripts = new Map(outputFiles.map(({ path, contents }) => [`/${basename(path)}`, contents]));
  const page = `<!doctype html><link rel="icon" href="data:,"><script type="module" src="${name}.js"></script>`;

  const server = createServer(({ url = '' }, response) => {
    const [type, body] = url === '/' ? ['text/html', page] : ['text/javascript', scripts.get(url)];
    response.writeHead(body ? 200 : 404, { ...HEADERS, 'content-type': type }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => void server.close(),
  };
}
