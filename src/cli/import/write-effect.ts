import { lstatSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { readableJson } from '../../compiler/text/readable-json.js';
import { freeName } from '../../importers/textures/file-name.js';
import { checkDestination, removeFile, type WriteRules } from '../write/destination.js';
import { writeOutput } from '../write/output.js';
import type { ImportedFile } from './import-file.js';

/** Text under these keys is no file's name, even if it reads as one. */
const NAME_KEYS = ['name', 'description', 'emitter'];

const holds = (path: string, bytes: Uint8Array): boolean =>
  statSync(path).size === bytes.length && readFileSync(path).equals(bytes);

/** A name for each texture and mesh under which the folder has nothing, or that very file. */
function nameFiles(output: string, files: Record<string, Uint8Array>): Map<string, string> {
  const names = new Map<string, string>();
  // Some file systems ignore letter case.
  const chosen = new Set([basename(output).toLowerCase()]);
  for (const [name, bytes] of Object.entries(files)) {
    const free = freeName(name, (each) => {
      const path = join(dirname(output), each);
      const found = lstatSync(path, { throwIfNoEntry: false });
      return chosen.has(each.toLowerCase()) || (!!found && !(found.isFile() && holds(path, bytes)));
    });
    names.set(name, free);
    chosen.add(free.toLowerCase());
  }
  return names;
}

/** Writes the effect with its textures and meshes, or nothing. Returns the paths of the files that it made. */
export async function writeEffect(
  output: string,
  { effect, textures, meshes, inputs }: ImportedFile,
  force = false,
): Promise<string[]> {
  checkDestination(output, { inputs });
  const files = { ...textures, ...meshes };
  const names = nameFiles(output, files);
  const rename = (key: string, value: string): string =>
    (!NAME_KEYS.includes(key) && names.get(value)) || value;
  const text = Buffer.from(`${readableJson(JSON.parse(JSON.stringify(effect), rename))}\n`);
  const rules: WriteRules = {
    inputs,
    objection: (path) =>
      force || holds(path, text)
        ? undefined
        : 'it exists, and differs from the import; add --force to replace it',
  };
  checkDestination(output, rules);

  const written: string[] = [];
  try {
    for (const [name, free] of names) {
      const path = join(dirname(output), free);
      if (lstatSync(path, { throwIfNoEntry: false })) continue;
      await writeOutput(path, files[name], { isUnnamed: true, objection: () => 'it has just appeared' });
      written.push(path);
    }
    await writeOutput(output, text, rules);
  } catch (error) {
    for (const path of written) removeFile(path);
    throw error;
  }
  return [output, ...written];
}
