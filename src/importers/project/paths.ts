// A path in a project starts from its root, has `/` between its parts, and holds no `.` or `..`.

/** Where a path that a file gives leads from `folder`. `undefined` if it is absolute, a URL, or leaves the root. */
export function pathFrom(folder: readonly string[], path: string): string | undefined {
  if (/^[/\\]|[:\p{Cc}]/u.test(path)) return undefined;
  const parts = [...folder];
  for (const part of path.split(/[/\\]/)) {
    if (part === '..' && parts.pop() === undefined) return undefined;
    if (!['', '.', '..'].includes(part)) parts.push(part);
  }
  return parts.join('/') || undefined;
}

/** How many parts two lists have in common at their start. */
export function sharedStart(a: readonly string[], b: readonly string[]): number {
  let count = 0;
  while (count < a.length && a[count] === b[count]) count++;
  return count;
}

/** The way from `folder` to a path. */
export function wayTo(folder: readonly string[], path: string): string {
  const parts = path.split('/');
  const shared = Math.min(sharedStart(folder, parts), parts.length - 1);
  return '../'.repeat(folder.length - shared) + parts.slice(shared).join('/');
}

/** Caches and tools' folders, which can hold far more files than the project itself. */
export function isSkippedFolder(name: string, siblings: readonly string[]): boolean {
  if (name.startsWith('.') || name === 'node_modules' || name === '__MACOSX') return true;
  // An artist may well have a `Library` or a `Temp`: only those beside `Assets` are Unity's.
  return /^(Library|Temp|Logs|obj|Builds?|UserSettings)$/.test(name) && siblings.includes('Assets');
}
