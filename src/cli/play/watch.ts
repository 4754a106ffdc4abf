import { statSync, unwatchFile, watchFile } from 'node:fs';

const POLL_MILLISECONDS = 100;

/**
 * Calls `onSave` after each change, never twice at once, until the returned function is called. It polls the
 * path, which follows an editor that saves by renaming, a link, and a mount that gives no events.
 */
export function watchSaves(path: string, onSave: () => Promise<void>): () => void {
  // A pipe changes as it is read, and cannot be read again.
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) return () => {};
  let last = Promise.resolve();
  const listener = () => (last = last.then(onSave));
  watchFile(path, { interval: POLL_MILLISECONDS, persistent: false }, listener);
  return () => unwatchFile(path, listener);
}
