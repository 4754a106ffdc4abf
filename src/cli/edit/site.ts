import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SERVED_ATTRIBUTE } from '../../tools/protocol.js';

const FOLDER = fileURLToPath(new URL('../../../dist/editor', import.meta.url));

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

export interface Asset {
  readonly type: string;
  readonly body: Uint8Array | string;
}

/** The built editor by its paths, read once, so that no address ever becomes a path in the package. */
export function readSite(): ReadonlyMap<string, Asset> {
  const page = join(FOLDER, 'index.html');
  if (!existsSync(page)) throw new Error('the editor is not built; run "npm run build"');
  const site = new Map<string, Asset>();
  for (const name of readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })) {
    const path = join(FOLDER, name);
    const type = TYPES[extname(name)] ?? 'application/octet-stream';
    if (statSync(path).isFile())
      site.set(`/${name.replaceAll(sep, '/')}`, { type, body: readFileSync(path) });
  }
  const body = readFileSync(page, 'utf8').replace('<html', `<html ${SERVED_ATTRIBUTE}`);
  for (const path of ['/', '/index.html']) site.set(path, { type: TYPES['.html'], body });
  return site;
}
