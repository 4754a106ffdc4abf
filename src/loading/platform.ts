// What `#platform` is outside Node: there are no local files.

/** A page or its worker, where the browser guards the network. A server's runtime has no location. */
export const isBrowser: boolean = !!globalThis.location;

export function urlOfPath(path: string): URL {
  return new URL(path, globalThis.document?.baseURI ?? globalThis.location?.href);
}

/** A page that is itself a file, as in Electron, may be let fetch others. The browser decides which. */
export const readNamedFile: (url: URL, root?: string | URL) => Promise<Uint8Array> = async (url) =>
  (await (await import('./download.js')).download(url)).bytes;

export const readLocalFile: (url: URL, from: URL, root?: string | URL) => Promise<Uint8Array> = readNamedFile;
