import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** The paths of all files in a folder and its subfolders, sorted. */
export function filesUnder(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory() ? filesUnder(join(folder, entry.name)) : join(folder, entry.name),
    )
    .sort();
}
