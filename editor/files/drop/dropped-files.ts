// What was dropped or picked. A folder may be a whole project, so no file is read until it is needed.
import type { ImportOptions } from 'iskra/import';
import { baseName, isSkippedFolder, MAX_SCENE_BYTES, META_HEAD, SUBFOLDERS } from 'iskra/tools';
import { folderOf } from '../names.js';

/** By its path, which starts with the name of the folder if it came in one. */
export type DroppedFiles = ReadonlyMap<string, () => Promise<File>>;

export const looseFiles = (files: readonly File[]): DroppedFiles =>
  new Map(files.map((file) => [file.name, async () => file]));

/** Listing more would hold up Save for minutes. */
const MOST_ENTRIES = 200_000;

/** Chromium lists no folder for a page on `file:`, and its own message speaks of a malformed URI. */
const NEEDS_SERVER =
  'the browser gives no folder to a page that was opened from disk; use "iskra edit", or drop the files themselves';

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, entries] = [folder.createReader(), [] as FileSystemEntry[]];
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, (cause) =>
        reject(location.protocol === 'file:' ? new Error(NEEDS_SERVER, { cause }) : cause),
      ),
    );
    if (more.length === 0) return entries;
    entries.push(...more);
  }
}

async function walk(tops: readonly FileSystemEntry[]): Promise<DroppedFiles> {
  const files = new Map<string, () => Promise<File>>();
  const found = tops.map((entry) => ({ entry, path: entry.name }));
  for (const { entry, path } of found) {
    if (entry.isFile) {
      files.set(
        path,
        () => new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
      );
      continue;
    }
    const entries = await entriesOf(entry as FileSystemDirectoryEntry);
    if (found.length + entries.length > MOST_ENTRIES)
      throw new Error(`it holds over ${MOST_ENTRIES.toLocaleString('en')} files; drop a smaller folder`);
    const names = entries.map(({ name }) => name);
    for (const inner of entries)
      if (inner.isFile || !isSkippedFolder(inner.name, names))
        found.push({ entry: inner, path: `${path}/${inner.name}` });
  }
  return files;
}

/** Must be called during the event, after which a browser empties the transfer. */
export function filesOfDrop({ items, files }: DataTransfer): () => Promise<DroppedFiles> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const loose = looseFiles([...files]);
  return async () => (entries.some(({ isDirectory }) => isDirectory) ? walk(entries) : loose);
}

/** The first `most` bytes, or all. */
export async function readDropped(
  files: DroppedFiles,
  path: string,
  most?: number,
): Promise<Uint8Array | undefined> {
  const file = (await files.get(path)?.())?.slice(0, most);
  if (!file) return undefined;
  if (file.size > MAX_SCENE_BYTES)
    throw new Error(`${path} is over the limit of ${MAX_SCENE_BYTES / 2 ** 20} MB`);
  const contents = await file.arrayBuffer().catch(() => {
    throw new Error(`${path} cannot be read`);
  });
  return new Uint8Array(contents);
}

/**
 * The file at a path from `folder`, or else the one whose path ends most like it. Of a loose file a browser tells
 * only the name, so that is enough.
 */
export function placeOf(files: DroppedFiles, path: string, folder = ''): string | undefined {
  const parts = `${folder}${path}`
    .split(/[/\\]/)
    .reduce<string[]>(
      (parts, part) => (part === '..' ? parts.slice(0, -1) : part === '.' ? parts : [...parts, part]),
      [],
    );
  if (files.has(parts.join('/'))) return parts.join('/');
  const endsIn = (ending: string) => (other: string) => `/${other}`.toLowerCase().endsWith(ending);
  let [ending, alike] = ['', [...files.keys()]];
  for (const part of parts.reverse()) {
    const closer = alike.filter(endsIn(`/${part.toLowerCase()}${ending}`));
    if (closer.length === 0) break;
    [ending, alike] = [`/${part.toLowerCase()}${ending}`, closer];
  }
  return ending ? alike[0] : undefined;
}

/** The folder that holds all the files, if there is one. It is the root of their project. */
export function rootOf(files: DroppedFiles): string {
  const paths = [...files.keys()];
  const top = paths[0].slice(0, paths[0].indexOf('/') + 1);
  return paths.every((path) => path.startsWith(top)) ? top : '';
}

/** The options with which to import the file at `path`, with all that came with it as its project. */
export function surroundingsOf(
  files: DroppedFiles,
  path: string,
  root: string,
  read: (path: string, most?: number) => Promise<Uint8Array | undefined>,
): ImportOptions {
  const folder = folderOf(path);
  const under = (start: string) =>
    [...files.keys()].filter((other) => other.startsWith(start)).map((other) => other.slice(start.length));
  // Of a loose file a browser tells only the name, so that is all of a path that can match.
  const inProject = (inner: string) => (files.has(root + inner) ? root + inner : baseName(inner));
  return {
    name: path.slice(folder.length),
    listFiles: () => under(folder).filter((near) => SUBFOLDERS.includes(folderOf(near).toLowerCase())),
    readFile: (near) => read(folder + near),
    project: {
      path: path.slice(root.length),
      absence: 'is not among the dropped files; drop the folder of its project',
      listFiles: () => under(root),
      readFile: (inner) => read(inProject(inner)),
      readHead: (inner) => read(root + inner, META_HEAD),
    },
  };
}
