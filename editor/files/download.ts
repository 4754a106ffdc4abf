/** Time enough for a browser that asks where to save. */
const KEPT_MS = 10 * 60_000;

export function download(name: string, contents: Uint8Array | string): void {
  const blob = new Blob([contents as BlobPart], { type: 'application/octet-stream' });
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
