import type { IncomingMessage, ServerResponse } from 'node:http';
import { MAX_FILE_BYTES } from '../../effect/limits.js';
import { watchSaves } from '../play/watch.js';
import { type EffectFolder, OUTSIDE, TOO_LARGE } from './folder.js';
import type { Session, Start } from './protocol.js';
import { Refusal } from './refusal.js';
import type { Asset } from './site.js';

const FILES = '/files/';
const MOST_WATCHED = 64;

export interface Served {
  readonly folder: EffectFolder;
  readonly start: Start;
  readonly site: ReadonlyMap<string, Asset>;
}

function nameIn(path: string): string {
  if (/%2f/i.test(path)) throw new Refusal(403, OUTSIDE);
  try {
    return decodeURIComponent(path.slice(FILES.length));
  } catch {
    throw new Refusal(400, 'the name is not validly encoded');
  }
}

async function readBody(request: IncomingMessage): Promise<Buffer> {
  if (Number(request.headers['content-length']) > MAX_FILE_BYTES) throw new Refusal(413, TOO_LARGE);
  const chunks: Buffer[] = [];
  let total = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    if ((total += chunk.length) > MAX_FILE_BYTES) throw new Refusal(413, TOO_LARGE);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function save(request: IncomingMessage, folder: EffectFolder, name: string): Promise<string> {
  const { 'if-match': expected, 'if-none-match': noneMatch } = request.headers;
  if (expected === undefined && noneMatch !== '*')
    throw new Refusal(428, 'a save must say which version it replaces');
  return folder.write(name, await readBody(request), expected);
}

/** Once a preset or an import has been saved, the address opens that file. */
function sessionOf({ path, firstEffect }: EffectFolder, start: Start): Session {
  return { folder: path, start: firstEffect === undefined ? start : { kind: 'file', name: firstEffect } };
}

/** Each message is the index of a name. */
function streamChanges(response: ServerResponse, folder: EffectFolder, names: string[]): void {
  const stops = names.slice(0, MOST_WATCHED).map((name, i) => {
    try {
      return watchSaves(folder.locate(name), async () => void response.write(`data: ${i}\n\n`));
    } catch {
      // Reading such a file tells the user why it is out of reach.
      return undefined;
    }
  });
  response.on('close', () => stops.forEach((stop) => stop?.()));
  response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write('retry: 1000\n\n');
}

/** Answers an admitted request, whose address after the token is `target`. protocol.ts lists the routes. */
export async function route(
  request: IncomingMessage,
  response: ServerResponse,
  target: string,
  { folder, start, site }: Served,
): Promise<unknown> {
  const [path, query] = target.split('?');
  const send = ({ type, body }: Asset) => response.setHeader('Content-Type', type).end(body);
  const sendJson = (value: unknown) => send({ type: 'application/json', body: JSON.stringify(value) });

  if (request.method === 'PUT' && path.startsWith(FILES))
    return response.writeHead(204, { ETag: await save(request, folder, nameIn(path)) }).end();
  if (request.method !== 'GET' && request.method !== 'HEAD') throw new Refusal(405, 'no such method here');

  // The page's own addresses are relative, and need the slash.
  if (path === '') return response.writeHead(307, { Location: `${request.url!.split('?')[0]}/` }).end();
  if (path === '/session') return sendJson(sessionOf(folder, start));
  if (path === '/changes') return streamChanges(response, folder, new URLSearchParams(query).getAll('file'));
  if (path === FILES) return sendJson(folder.list());
  if (path.startsWith(FILES)) {
    const contents = folder.read(nameIn(path));
    if (!contents) throw new Refusal(404, 'there is no such file');
    response.setHeader('ETag', contents.version);
    // Never a type that a browser would run or show.
    return send({ type: 'application/octet-stream', body: contents.bytes });
  }
  const asset = site.get(path);
  if (!asset) throw new Refusal(404, OUTSIDE);
  return send(asset);
}
