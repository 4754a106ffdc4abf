import { existsSync, statSync } from 'node:fs';
import type { ImportedEffect } from '../entries/import.js';
import type { Effect, World } from '../entries/index.js';
import type { AccessFlags } from './access.js';
import { readFields, type FieldFiles } from './fields.js';
import type { ImportedFile } from './import/import-file.js';

export interface Loaded {
  effect: Effect;
  /** The files that were read for it. */
  inputs: readonly URL[];
  /** There if the file was in another engine's format. */
  imported?: ImportedEffect;
}

/** A mistake for an effect file, which `importInstead` then sets aside for a file that can be imported. */
export function checkNonePicked(path: string, picked: AccessFlags['effect']): void {
  if (picked && existsSync(path))
    throw new Error(`--effect picks from a file of another engine, and ${path} is not one`);
}

/** Imports a file that failed as an effect. If it is no other engine's either, that `mistake` stands. */
export async function importInstead(
  path: string,
  { root, effect: effects }: AccessFlags,
  mistake: unknown,
): Promise<ImportedFile> {
  // A pipe cannot be read again.
  if (!existsSync(path) || !statSync(path).isFile()) throw mistake;
  const { importFile } = await import('./import/import-file.js');
  const { UnknownFormatError } = await import('../importers/source.js');
  return importFile(path, { root, effects }).catch((error) => {
    throw error instanceof UnknownFormatError ? mistake : error;
  });
}

/** Loads an effect file, or else imports it. The importers cost an ordinary effect nothing. */
export async function loadAny(
  world: World,
  path: string,
  { root, allowNetwork, field, effect }: AccessFlags & { field?: FieldFiles },
): Promise<Loaded> {
  const inputs: URL[] = [];
  const onRead = (file: URL): void => void inputs.push(file);
  const fields = field && (await readFields(field, onRead));
  try {
    checkNonePicked(path, effect);
    return {
      effect: await world.load(path, { root, allowNetwork, fields, onRead }),
      inputs,
    };
  } catch (mistake) {
    const imported = await importInstead(path, { root, effect }, mistake);
    return {
      effect: await world.load(imported.effect, imported.loadOptions),
      inputs: imported.inputs,
      imported,
    };
  }
}
