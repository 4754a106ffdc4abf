import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { EffectError } from '../../messages/errors.js';
import { type ImportedEffect, importEffect } from '../../entries/import.js';
import { type Access, messageOf, readNamed, readResource } from '../../loading/files.js';
import { confine, findRoot, OutsideRootError } from '../../loading/root.node.js';
import { SUBFOLDERS } from '../../importers/textures/folder.js';
import { quote } from '../../messages/wording.js';
import { projectOnDisk } from './project-on-disk.js';

export interface ImportedFile extends ImportedEffect {
  /** The files that it was made from. */
  readonly inputs: readonly URL[];
}

async function read(file: string, access: Access): Promise<Uint8Array> {
  try {
    return (await readNamed(pathToFileURL(file), access)).bytes;
  } catch (error) {
    throw new EffectError([{ file, path: '', message: `cannot read the file: ${messageOf(error)}` }]);
  }
}

/** The names in a folder and in its `images/`. A folder that leads out of the root is not looked into. */
export function filesNear(
  folder: string,
  root = findRoot(folder),
  onRefusal?: (reason: string) => void,
): string[] {
  const namesIn = (subfolder: string): string[] => {
    try {
      return readdirSync(confine(join(folder, subfolder), root, folder)).map((name) => subfolder + name);
    } catch (error) {
      if (error instanceof OutsideRootError)
        onRefusal?.(`${quote(subfolder || './')} is not searched: ${error.message}`);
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
export async function importFile(
  path: string,
  {
    texture,
    root: namedRoot,
    effects,
  }: { texture?: string; root?: string; effects?: readonly string[] } = {},
): Promise<ImportedFile> {
  const inputs: URL[] = [];
  const named = { root: namedRoot, onRead: (file: URL) => inputs.push(file) };
  const contents = await read(path, named);
  const folder = dirname(path);
  const root = findRoot(folder, namedRoot);
  let refusal: string | undefined;
  const names = filesNear(folder, root, (reason) => (refusal = reason));
  const imported = await importEffect(contents, {
    name: path,
    texture: texture === undefined ? undefined : await read(texture, named),
    refusal,
    effects,
    project: projectOnDisk(path, root, (file) => inputs.push(file)),
    listFiles: () => names,
    readFile(name) {
      if (!names.includes(name)) return undefined;
      if (!statSync(confine(join(folder, name), root, folder), { throwIfNoEntry: false })?.isFile())
        return undefined;
      return readResource(`./${name}`, { effectUrl: pathToFileURL(path), root });
    },
    onUse: (name) => inputs.push(pathToFileURL(join(folder, name))),
  });
  return { ...imported, inputs };
}
