// What `#platform` is outside Node: there are no local files, and code is a download.
import { fetchAhead } from '../runtime/fetch-ahead.js';

/** Starts to fetch the compiler, which only `load` needs and a page's first paint need not wait for. */
export function preload(): void {
  fetchAhead(import('./loading/load.js'));
}

export function urlOfPath(path: string): URL {
  return new URL(path, globalThis.document?.baseURI ?? globalThis.location?.href);
}

export async function readLocalFile(url: URL, checkSize: (bytes: number) => void): Promise<Uint8Array> {
  const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
  checkSize(bytes.length);
  return bytes;
}
