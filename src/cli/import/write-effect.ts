import { lstatSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { readableJson } from '../../effect/readable-json.js';
import type { ImportedEffect } from '../../entries/import.js';
import { freeName } from '../../importers/textures/file-name.js';
import { writeWhole } from '../write-whole.js';

function holdsOther(path: string, bytes: Uint8Array): boolean {
  const found = lstatSync(path, { throwIfNoEntry: false });
  return !!found && !(found.isFile() && found.size === bytes.length && readFileSync(path).equals(bytes));
}

/** Writes the effect and its textures, or nothing. Returns the paths of the files that it made. */
export function writeEffect(output: string, { effect, textures }: ImportedEffect): string[] {
  const folder = dirname(output);
  const renamed = new Map<string, string>();
  const written: string[] = [];
  try {
    for (const [name, bytes] of Object.entries(textures)) {
      const free = freeName(
        name,
        (each) => each === basename(output) || holdsOther(join(folder, each), bytes),
      );
      renamed.set(name, free);
      const path = join(folder, free);
      if (lstatSync(path, { throwIfNoEntry: false })) continue;
      writeWhole(path, bytes);
      written.push(path);
    }
    const rename = (key: string, value: string): string => (key === 'texture' && renamed.get(value)) || value;
    writeWhole(output, `${readableJson(JSON.parse(JSON.stringify(effect), rename))}\n`);
  } catch (error) {
    for (const path of written) rmSync(path);
    throw error;
  }
  return [output, ...written];
}
