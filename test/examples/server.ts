import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterAll, beforeAll } from 'vitest';

/** The server of `npm run gallery`, for one test file. The result gives a page's address. */
export function useExamples(): (path: string) => string {
  let server: ChildProcess;
  let origin: string;
  beforeAll(async () => {
    server = spawn(process.execPath, ['examples/gallery/serve.js', '--port', '0'], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    origin = /http:\/\/127\.0\.0\.1:\d+/.exec(String(await once(server.stdout!, 'data')))![0];
  }, 60_000);
  afterAll(() => void server.kill());
  return (path) => `${origin}/${path}`;
}
