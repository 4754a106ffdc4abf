import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { EffectError } from '../../effect/errors.js';
import { type ImportedEffect, importEffect } from '../../entries/import.js';
import { messageOf, readContents } from '../../entries/loading/files.js';
import { SUBFOLDERS } from '../../importers/textures/folder.js';

async function read(file: string): Promise<Uint8Array> {
  try {
    return (await readContents(pathToFileURL(file))).bytes;
  } catch (error) {
    throw new EffectError([{ file, path: '', message: `cannot read the file: ${messageOf(error)}` }]);
  }
}

export function filesNear(folder: string): string[] {
  const namesIn = (subfolder: string): string[] => {
    try {
      return readdirSync(join(folder, subfolder)).map((name) => subfolder + name);
    } catch {
      return [];
    }
  };
  const beside = namesIn('');
  const subfolders = beside
    .map((name) => `${name}/`)
    .filter((name) => SUBFOLDERS.includes(name.toLowerCase()));
  return [...beside, ...subfolders.flatMap(namesIn)].sort();
}

/** Imports a file on disk, with the images that lie beside it. */
export async function importFile(path: string, texturePath?: string): Promise<ImportedEffect> {
  const folder = dirname(path);
  const names = filesNear(folder);
  return importEffect(await read(path), {
    name: path,
    texture: texturePath === undefined ? undefined : await read(texturePath),
    listFiles: () => names,
    readFile: (name) =>
      names.includes(name) && statSync(join(folder, name), { throwIfNoEntry: false })?.isFile()
        ? read(join(folder, name))
        : undefined,
  });
}
