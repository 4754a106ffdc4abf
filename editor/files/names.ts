import { freeName, safeFileName } from 'iskra/tools';

export { baseName } from 'iskra/tools';

export const stemOf = (name: string): string => name.replace(/(?<=.)\.\w+$/, '');

/** A safe name like `wanted` that is not among `taken`, even on a disk that ignores letter case. */
export function unusedName(wanted: string, extension: string, taken: Iterable<string>): string {
  const lower = new Set([...taken].map((name) => name.toLowerCase()));
  return freeName(safeFileName(`${stemOf(wanted)}.${extension}`, extension), (name) =>
    lower.has(name.toLowerCase()),
  );
}

/** With its last slash, or empty. */
export const folderOf = (path: string): string => path.replace(/[^/]*$/, '');

/** A scheme has two letters or more, so that `C:\` is a path. */
export const isUrl = (name: string): boolean => /^[a-z][a-z\d+.-]+:/i.test(name);
