import { constants, open, readdir } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { folded, quote } from '../messages/wording.js';
import { MAX_FILE_BYTES } from '../plan/limits.js';
import { HELD, openWhenFree } from './held-file.node.js';
import {
  confine,
  findRoot,
  followLinks,
  isInside,
  LINK_LOOP,
  OutsideRootError,
  pathOfRoot,
} from './root.node.js';
import { checkSize } from './download.js';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EBUSY: `it is locked; ${HELD}`,
  ENAMETOOLONG: 'the name is too long',
  ELOOP: LINK_LOOP,
  ERR_INVALID_ARG_VALUE: 'the name holds a null character',
};

const CHUNK = 1 << 16;

/** The name of a file or a folder that Windows or macOS would have taken for the missing part of `path`. */
async function spelledOtherwise(path: string): Promise<string | undefined> {
  const [folder, name] = [dirname(path), basename(path)];
  const names = await readdir(folder).catch(() => undefined);
  if (!names) return folder === path ? undefined : spelledOtherwise(folder);
  return names.includes(name) ? undefined : names.find((other) => folded(other) === folded(name));
}

/** Only the user may name a pipe or a device, since one can keep its reader waiting for ever. */
async function read(path: string, takesPipes: boolean, most = MAX_FILE_BYTES): Promise<Uint8Array> {
  let file;
  try {
    const flags = takesPipes ? 'r' : constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW;
    file = await openWhenFree(() => open(path, flags));
    const stats = await file.stat();
    if (!takesPipes && !stats.isFile() && !stats.isDirectory()) throw new Error('it is not an ordinary file');
    checkSize(stats.size, most);
    // A pipe or a device has no size, so it is read in pieces until it ends or is too large.
    const chunks: Uint8Array[] = [];
    for (let total = 0; ;) {
      const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(Math.max(CHUNK, stats.size - total)));
      if (bytesRead === 0) return new Uint8Array(Buffer.concat(chunks));
      checkSize((total += bytesRead), most);
      chunks.push(buffer.subarray(0, bytesRead));
    }
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''];
    const twin = cause === CAUSES.ENOENT && (await spelledOtherwise(path));
    const hint = twin ? `, but there is ${quote(twin)}, and this system tells the two spellings apart` : '';
    throw cause ? new Error(cause + hint) : error;
  } finally {
    await file?.close();
  }
}

/** A file that the effect at `from` names. */
export async function readLocalFile(url: URL, from: URL, namedRoot?: string | URL): Promise<Uint8Array> {
  const folder = fileURLToPath(new URL('.', from));
  const root = findRoot(folder, namedRoot);
  // On Windows, just looking at another machine's share would connect to it.
  if (url.host !== from.host) throw new OutsideRootError(root);
  return read(confine(fileURLToPath(url), root, folder, pathOfRoot(namedRoot ?? root)), false);
}

/** A file that the user named. Inside a root that they named it may be a stranger's link, which must not lead out. */
export async function readNamedFile(url: URL, namedRoot?: string | URL, most?: number): Promise<Uint8Array> {
  const path = fileURLToPath(url);
  if (namedRoot === undefined) return read(path, true, most);
  const root = findRoot(dirname(path), namedRoot);
  // The outermost folder on the path that is in the root. What follows it is the stranger's.
  let entrance: string | undefined;
  for (let folder = path; folder !== dirname(folder);) {
    folder = dirname(folder);
    if (isInside(root, followLinks(folder) ?? folder)) entrance = folder;
  }
  return entrance
    ? read(confine(path, root, entrance, pathOfRoot(namedRoot)), false, most)
    : read(path, true, most);
}
