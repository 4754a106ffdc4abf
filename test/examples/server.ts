import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll } from 'vitest';

interface Answer {
  status: number;
  type: string;
  body: Buffer;
}

/**
 * Asks a server for each path once, and for all that a page links to while the bundle is fresh: esbuild
 * bundles every example again for a request that comes a moment after the last build.
 */
function remembering(origin: string) {
  const answers = new Map<string, Promise<Answer>>();
  async function ask(path: string): Promise<Answer> {
    const response = await fetch(origin + path);
    const type = response.headers.get('content-type') ?? '';
    return { status: response.status, type, body: Buffer.from(await response.arrayBuffer()) };
  }
  function get(path: string): Promise<Answer> {
    if (!answers.has(path)) answers.set(path, ask(path));
    return answers.get(path)!;
  }
  async function crawl(path: string): Promise<void> {
    if (answers.has(path)) return;
    const { type, body } = await get(path);
    if (!type.startsWith('text/html')) return;
    const links = [...String(body).matchAll(/(?:href|src)="(.*?)"/g)].map(
      ([, link]) => new URL(link, origin + path),
    );
    await Promise.all(links.filter((link) => link.origin === origin).map((link) => crawl(link.pathname)));
  }
  return { get, crawl };
}

/** What the server of `npm run gallery` answers, for one test file. The result gives a page's address. */
export function useExamples(): (path: string) => string {
  let server: ChildProcess;
  let examples: ReturnType<typeof remembering>;
  const mirror = createServer(async ({ url }, response) => {
    const { status, type, body } = await examples.get(url!.split('?')[0]);
    response.writeHead(status, { 'content-type': type }).end(body);
  });
  beforeAll(async () => {
    server = spawn(process.execPath, ['examples/gallery/serve.js', '--port', '0'], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    examples = remembering(/http:\/\/127\.0\.0\.1:\d+/.exec(String(await once(server.stdout!, 'data')))![0]);
    await Promise.all([examples.crawl('/'), examples.crawl('/bundled/')]);
    await once(mirror.listen(0, '127.0.0.1'), 'listening');
  }, 60_000);
  afterAll(() => {
    mirror.close();
    server.kill();
  });
  return (path) => `http://127.0.0.1:${(mirror.address() as AddressInfo).port}/${path}`;
}
