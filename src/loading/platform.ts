// What `#platform` is outside Node: there are no local files.

/** A page or its worker, where the browser guards the network. A server's runtime has no location. */
export const isBrowser: boolean = !!globalThis.location;

export function urlOfPath(path: string): URL {
  return new URL(path, globalThis.document?.baseURI ?? globalThis.location?.href);
}

/** Only Node has these. A page that is itself a file, as in Electron, fetches others, and the browser decides which. */
export const readNamedFile = undefined as
  ((url: URL, root?: string | URL) => Promise<Uint8Array>) | undefined;
export const readLocalFile = undefined as
  ((url: URL, from: URL, root?: string | URL) => Promise<Uint8Array>) | undefined;
