import { open, readdir } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import '../backends/cpu/prepare.js';
import { folded, quote } from '../language/wording.js';
import './loading/load.js';

/** Node has no download to spare, so it has read with the entry what a browser fetches for the first `load`. */
export function preload(): void {}

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ENAMETOOLONG: 'the name is too long',
};

const CHUNK = 1 << 16;

/** Relative to the working folder. */
export function urlOfPath(path: string): URL {
  return pathToFileURL(path || './');
}

/** The name of a file or a folder that Windows or macOS would have taken for the missing part of `path`. */
async function spelledOtherwise(path: string): Promise<string | undefined> {
  const [folder, name] = [dirname(path), basename(path)];
  const names = await readdir(folder).catch(() => undefined);
  if (!names) return folder === path ? undefined : spelledOtherwise(folder);
  return names.includes(name) ? undefined : names.find((other) => folded(other) === folded(name));
}

/** `checkSize` throws for a file that is too large, before it is read. */
export async function readLocalFile(url: URL, checkSize: (bytes: number) => void): Promise<Uint8Array> {
  let file;
  try {
    file = await open(url);
    const { size } = await file.stat();
    checkSize(size);
    // A pipe or a device has no size, so it is read in pieces until it ends or is too large.
    const chunks: Uint8Array[] = [];
    for (let total = 0; ;) {
      const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(Math.max(CHUNK, size - total)));
      if (bytesRead === 0) return new Uint8Array(Buffer.concat(chunks));
      checkSize((total += bytesRead));
      chunks.push(buffer.subarray(0, bytesRead));
    }
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''];
    const twin = cause === CAUSES.ENOENT && (await spelledOtherwise(fileURLToPath(url)));
    const hint = twin ? `, but there is ${quote(twin)}, and this system tells the two spellings apart` : '';
    throw cause ? new Error(cause + hint) : error;
  } finally {
    await file?.close();
  }
}
