import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { filesUnder } from '../files-under.js';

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
    renameSync(draft, path);
  }
  for (const path of filesUnder(folder)) {
    if (!files.has(path) && !keep(path)) rmSync(path, { force: true });
  }
}
