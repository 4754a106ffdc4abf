import { lstatSync, mkdirSync, rmdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { writeError } from './destination.js';

/** Makes the folders that a file's path lacks. Gives the function that removes those of them that are still empty. */
export function makeFolders(path: string): () => void {
  const missing: string[] = [];
  const removeEmpty = (): void => {
    for (const folder of missing) {
      try {
        rmdirSync(folder);
      } catch {
        // It holds a file, or was never made.
      }
    }
  };
  try {
    const lacks = (folder: string) => !lstatSync(folder, { throwIfNoEntry: false });
    for (let folder = dirname(path); lacks(folder) && folder !== dirname(folder); folder = dirname(folder))
      missing.push(folder);
    if (missing.length > 0) mkdirSync(missing[0], { recursive: true });
  } catch (error) {
    removeEmpty();
    throw writeError(path, error);
  }
  return removeEmpty;
}
