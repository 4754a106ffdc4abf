import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { EffectError } from '../../messages/errors.js';
import { type ImportedEffect, importEffect, type ImportOptions, listEffects } from '../../entries/import.js';
import { messageOf, readResource } from '../../loading/files.js';
import { readNamedFile } from '../../loading/local-file.node.js';
import { MAX_SCENE_BYTES } from '../../importers/conversion.js';
import { MAX_FILE_BYTES } from '../../plan/limits.js';
import { confine, findRoot, OutsideRootError } from '../../loading/root.node.js';
import { SUBFOLDERS } from '../../importers/textures/folder.js';
import { quote } from '../../messages/wording.js';
import { projectOnDisk } from './project-on-disk.js';

export interface ImportedFile extends ImportedEffect {
  /** The files that it was made from. */
  readonly inputs: readonly URL[];
}

export interface ImportFlags {
  texture?: string;
  root?: string;
  effects?: readonly string[];
  runtime?: ImportOptions['runtime'];
  fillers?: ImportOptions['fillers'];
}

export async function readInput(
  file: string,
  root: string | undefined,
  most = MAX_SCENE_BYTES,
): Promise<Uint8Array> {
  try {
    return await readNamedFile(pathToFileURL(file), root, most);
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

/** What an import of a file on disk may read. It adds each file that goes into the effect to `inputs`. */
function surroundingsOf(path: string, namedRoot: string | undefined, inputs: URL[] = []): ImportOptions {
  const folder = dirname(path);
  const root = findRoot(folder, namedRoot);
  let refusal: string | undefined;
  const names = new Set(filesNear(folder, root, (reason) => (refusal = reason)));
  return {
    name: path,
    refusal,
    project: projectOnDisk(path, root, (file) => inputs.push(file)),
    listFiles: () => [...names],
    readFile(name) {
      if (!names.has(name)) return undefined;
      if (!statSync(confine(join(folder, name), root, folder), { throwIfNoEntry: false })?.isFile())
        return undefined;
      return readResource(`./${name}`, { effectUrl: pathToFileURL(path), root });
    },
    onUse: (name) => inputs.push(pathToFileURL(join(folder, name))),
  };
}

/** Imports a file on disk, with what it names within its root. */
export async function importFile(
  path: string,
  { texture, root, effects, runtime, fillers }: ImportFlags = {},
): Promise<ImportedFile> {
  const contents = await readInput(path, root);
  const inputs = [path, texture].flatMap((file) => (file === undefined ? [] : pathToFileURL(file)));
  const imported = await importEffect(contents, {
    ...surroundingsOf(path, root, inputs),
    texture: texture === undefined ? undefined : await readInput(texture, root, MAX_FILE_BYTES),
    effects,
    runtime,
    fillers,
  });
  return { ...imported, inputs };
}

/** The names of the effects in a file on disk. */
export async function listFile(path: string, { root }: ImportFlags = {}): Promise<readonly string[]> {
  return listEffects(await readInput(path, root), surroundingsOf(path, root));
}
