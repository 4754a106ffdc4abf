/** What `#local-files` is outside Node, where there are none. */
export function urlOfPath(path: string): URL {
  return new URL(path, globalThis.document?.baseURI ?? globalThis.location?.href);
}

export async function readLocalFile(url: URL, checkSize: (bytes: number) => void): Promise<Uint8Array> {
  const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
  checkSize(bytes.length);
  return bytes;
}
