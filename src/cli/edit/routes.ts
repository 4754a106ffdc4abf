import type { IncomingMessage, ServerResponse } from 'node:http';
import { MAX_FILE_BYTES } from '../../plan/limits.js';
import type { DraftStore } from './draft-store.js';
import type { EffectFolder } from './folder.js';
import type { Imports } from './imports.js';
import type { Session, Start } from '../../tools/protocol.js';
import { OUTSIDE, Refusal, TOO_LARGE } from './refusal.js';
import type { Asset } from './site.js';
import type { Textures } from './textures.js';

const FILES = '/files/';
const DRAFTS = '/drafts/';

export interface Served {
  readonly folder: EffectFolder;
  readonly textures: Textures;
  readonly imports: Imports;
  readonly drafts: DraftStore;
  readonly start: Start;
  readonly allowNetwork?: boolean;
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
function sessionOf({ folder: { path, firstEffect }, start, allowNetwork }: Served): Session {
  return {
    folder: path,
    start: firstEffect === undefined ? start : { kind: 'file', name: firstEffect },
    allowNetwork,
  };
}

function stampsOf(query: URLSearchParams, { folder, textures }: Served): string[] {
  return [
    ...query.getAll('file').map((name) => folder.stamp(name)),
    ...query.getAll('texture').map((name) => textures.stamp(name)),
  ];
}

/** Answers an admitted request, whose address after the token is `target`. protocol.ts lists the routes. */
export async function route(
  request: IncomingMessage,
  response: ServerResponse,
  target: string,
  served: Served,
): Promise<unknown> {
  const { folder, textures, imports, drafts, site } = served;
  const [path, search] = target.split('?');
  const query = new URLSearchParams(search);
  const send = ({ type, body }: Asset) => response.setHeader('Content-Type', type).end(body);
  const sendJson = (value: unknown) => send({ type: 'application/json', body: JSON.stringify(value) });
  // Never a type that a browser would run or show.
  const sendBytes = (body: Uint8Array) => send({ type: 'application/octet-stream', body });

  if (request.method === 'PUT' && path.startsWith(FILES))
    return response.writeHead(204, { ETag: await save(request, folder, nameIn(path)) }).end();
  if ((request.method === 'PUT' || request.method === 'PATCH') && path === DRAFTS) {
    await drafts.store(await readBody(request), request.method === 'PATCH');
    return response.writeHead(204).end();
  }
  if (request.method === 'POST' && path === '/import') {
    const images = JSON.parse(String(await readBody(request)));
    return sendJson(await imports.import(query.get('name') ?? '', query.getAll('effect'), images));
  }
  if (request.method !== 'GET' && request.method !== 'HEAD') throw new Refusal(405, 'no such method here');

  // The page's own addresses are relative, and need the slash.
  if (path === '') return response.writeHead(307, { Location: `${request.url!.split('?')[0]}/` }).end();
  if (path === '/session') return sendJson(sessionOf(served));
  if (path === '/changes') return sendJson(stampsOf(query, served));
  if (path === '/texture') return sendBytes(await textures.read(query.get('name') ?? ''));
  if (path === '/import')
    return sendJson(await imports.import(query.get('name') ?? '', query.getAll('effect')));
  if (path === '/effects') return sendJson(await imports.list(query.get('name') ?? ''));
  if (path === DRAFTS) return sendJson(await drafts.list());
  if (path === FILES) return sendJson(folder.list());
  if (path.startsWith(FILES)) {
    const contents = await folder.read(nameIn(path));
    if (!contents) throw new Refusal(404, 'there is no such file');
    response.setHeader('ETag', contents.version);
    return sendBytes(contents.bytes);
  }
  const asset = site.get(path);
  if (!asset) throw new Refusal(404, OUTSIDE);
  return send(asset);
}
