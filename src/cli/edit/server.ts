import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import open from 'open';
import { admit, SAFETY_HEADERS } from './guard.js';
import { Refusal } from './refusal.js';
import { route, type Served } from './routes.js';
import { note } from '../report.js';

const LOOPBACK = '127.0.0.1';
/** A browser keeps the editor's layout and settings by port, so the same one finds them again. */
const USUAL_PORT = 4752;
/** One address names all of an effect's textures. */
const MAX_HEADER_BYTES = 2 ** 20;

export interface EditorServer {
  /** With the token. */
  readonly address: string;
  close(): void;
}

function refuse(response: ServerResponse, error: Error): void {
  if (response.headersSent) return void response.destroy();
  response.writeHead(error instanceof Refusal ? error.status : 500, {
    'Content-Type': 'text/plain; charset=utf-8',
  });
  response.end(error.message);
}

async function listen(server: Server, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, LOOPBACK), 'listening');
  } catch (error) {
    if (port === undefined) return listen(server, 0);
    const { code = '', message } = error as NodeJS.ErrnoException;
    const cause = { EADDRINUSE: 'is in use', EACCES: 'needs privileges' }[code] ?? `fails: ${message}`;
    throw new Error(`port ${port} ${cause}; choose another, or --port 0 for any free one`, { cause: error });
  }
}

/** With no `port` it takes the usual one, or else any. */
export async function serveEditor(served: Served, port?: number): Promise<EditorServer> {
  const token = randomBytes(16).toString('hex');
  const server = createServer({ maxHeaderSize: MAX_HEADER_BYTES }, async (request, response) => {
    for (const [name, value] of Object.entries(SAFETY_HEADERS)) response.setHeader(name, value);
    try {
      await route(request, response, admit(request, token), served);
    } catch (error) {
      refuse(response, error as Error);
    }
  });
  await listen(server, port);
  return {
    address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${token}/`,
    close: () => server.close().closeAllConnections(),
  };
}

export function openBrowser(address: string): void {
  const fail = () => note('no browser could be started; open the address yourself');
  open(address).then((opener) => opener.on('exit', (status) => status && fail()), fail);
}
