import { closeSync, constants, type Dirent, fstatSync, openSync, readdirSync, readSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { MAX_SCENE_BYTES } from '../../importers/conversion.js';
import { META_HEAD } from '../../importers/project/guids.js';
import { isSkippedFolder } from '../../importers/project/paths.js';
import type { ProjectFiles } from '../../importers/project/project.js';
import { confine, followLinks, isInside } from '../../loading/root.node.js';

/** A file in the home folder has that for its root, and its search must end. */
const MAX_LISTED = 500_000;

/** The first `most` bytes of an ordinary file, or all. `path` has had its links followed. */
function readStart(path: string, most?: number): Uint8Array | undefined {
  let file;
  try {
    // A pipe must not keep the import waiting.
    file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW);
    const stats = fstatSync(file);
    if (!stats.isFile()) return undefined;
    const bytes = most ?? stats.size;
    if (bytes > MAX_SCENE_BYTES) throw new Error(`it is over ${MAX_SCENE_BYTES / 2 ** 20} MB`);
    const buffer = new Uint8Array(bytes);
    let total = 0;
    for (let count = 1; count > 0 && total < Math.min(bytes, stats.size); total += count)
      count = readSync(file, buffer, total, bytes - total, total);
    return buffer.subarray(0, total);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (['ENOENT', 'ENOTDIR', 'EISDIR', 'ENAMETOOLONG'].includes(code ?? '')) return undefined;
    throw code === 'EACCES' || code === 'EPERM' ? new Error('permission is denied') : error;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch {
    return [];
  }
}

/** The paths under a root, shallow ones first, each with whether it is a link. Links to folders are not entered. */
export function listUnder(root: string): Map<string, boolean> {
  const files = new Map<string, boolean>();
  const folders = [''];
  for (const folder of folders) {
    if (files.size + folders.length > MAX_LISTED) break;
    const entries = entriesOf(join(root, folder));
    const names = entries.map(({ name }) => name);
    for (const entry of entries) {
      if (!entry.isDirectory()) files.set(folder + entry.name, !entry.isFile());
      else if (!isSkippedFolder(entry.name, names)) folders.push(`${folder}${entry.name}/`);
    }
  }
  return files;
}

/** The files within `root`, whose links have been followed. `undefined` if `file` itself lies outside it. */
export function projectOnDisk(
  file: string,
  root: string,
  onRead?: (file: URL) => void,
): ProjectFiles | undefined {
  const folder = followLinks(dirname(file));
  if (!folder || !isInside(root, folder)) return undefined;
  let listed: Map<string, boolean> | undefined;
  // The listing came by no link, which spares a search for GUIDs a look at each folder on each path.
  const placeOf = (path: string): string =>
    listed?.get(path) === false ? join(root, path) : confine(join(root, path), root);
  return {
    path: relative(root, join(folder, basename(file))).replaceAll(sep, '/'),
    absence: `is not within the root, ${root}; --root names another`,
    listFiles: () => [...(listed ??= listUnder(root)).keys()],
    readHead: (path) => readStart(placeOf(path), META_HEAD),
    readFile(path) {
      const bytes = readStart(placeOf(path));
      if (bytes) onRead?.(pathToFileURL(join(root, path)));
      return bytes;
    },
  };
}
