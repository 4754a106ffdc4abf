import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { retryifySync } from 'stubborn-utils';
import { filesUnder } from '../files-under.js';

/** On Windows a virus scanner holds each new file for a moment. */
const whenFree = (change) =>
  retryifySync(change, { isRetriable: ({ code }) => ['EPERM', 'EACCES', 'EBUSY'].includes(code) })({
    timeout: 5000,
  });

/**
 * Makes a folder hold the files of a map from path to text, and no others but those to `keep`. Only files
 * that differ are touched, each in one step, so a program can run from the folder meanwhile.
 */
export function syncFolder(folder, files, { keep }) {
  // Beside the folder, not in it, where another build would sweep it away as stale.
  const draft = `${folder}.${process.pid}.tmp`;
  for (const [path, text] of files) {
    if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(draft, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
    whenFree(renameSync)(draft, path);
  }
  for (const path of filesUnder(folder)) {
    if (!files.has(path) && !keep(path)) whenFree(rmSync)(path, { force: true });
  }
}
