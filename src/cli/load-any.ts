import { existsSync, statSync } from 'node:fs';
import type { ImportedEffect } from '../entries/import.js';
import type { Effect, World } from '../entries/index.js';
import { isCompiled } from '../plan/compiled-effect.js';
import type { LoadOptions } from '../runtime/load-options.js';
import type { AccessFlags } from './options/access.js';
import { readFields, type FieldFiles } from './options/field.js';
import type { ImportedFile } from './import/import-file.js';
import { note } from './report.js';
import type { TextureFlags } from './options/texture.js';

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
  if (/\.(png|jpe?g|webp|gif|svg|bmp|tiff?|psd)$/i.test(path))
    throw new Error(
      `${path} is a picture, not an effect; to dissolve it, write logo-dissolve --texture logo=FILE in its place`,
    );
  const { importFile } = await import('./import/import-file.js');
  const { UnknownFormatError } = await import('../importers/source.js');
  return importFile(path, { root, effects }).catch((error) => {
    throw error instanceof UnknownFormatError ? mistake : error;
  });
}

export interface LoadFlags extends AccessFlags, TextureFlags {
  field?: FieldFiles;
  /** The pixels that an SVG of `--texture` needs on its longer side. */
  leastSide?: number;
  /** Takes the notes, which otherwise go to stderr. */
  onNote?(text: string): void;
}

/** Loads an effect file with the pictures of `--texture`, which need a look at its names first. */
async function loadWithTextures(
  world: World,
  path: string,
  options: LoadOptions,
  texturesFor: (data: unknown) => Promise<LoadOptions['textures']>,
): Promise<Effect> {
  const { readEffectText } = await import('../loading/effect-text.js');
  const { data, url } = await readEffectText(path, options);
  const textures = await texturesFor(isCompiled(data) ? data.source : data.data);
  // From its path, a mistake gets its line. But a pipe cannot be read again.
  if (!existsSync(path) || statSync(path).isFile()) return world.load(path, { ...options, textures });
  return world.load(isCompiled(data) ? data : (data.data as object), { ...options, textures, baseUrl: url });
}

/** Loads an effect file, or else imports it. The importers cost an ordinary effect nothing. */
export async function loadAny(
  world: World,
  path: string,
  { root, allowNetwork, field, effect, texture, leastSide, onNote = note }: LoadFlags,
): Promise<Loaded> {
  const inputs: URL[] = [];
  const onRead = (file: URL): void => void inputs.push(file);
  const fields = field && (await readFields(field, onRead));
  const texturesFor = async (data: unknown): Promise<LoadOptions['textures']> => {
    if (!texture) return undefined;
    const { pixelsByName, readOwnTextures } = await import('./own-textures.js');
    return pixelsByName(await readOwnTextures(texture, data, { root, onRead, leastSide, note: onNote }));
  };
  try {
    checkNonePicked(path, effect);
    const options = { root, allowNetwork, fields, onRead };
    return {
      effect: await (texture
        ? loadWithTextures(world, path, options, texturesFor)
        : world.load(path, options)),
      inputs,
    };
  } catch (mistake) {
    const imported = await importInstead(path, { root, effect }, mistake);
    const given = await texturesFor(imported.effect);
    const textures = { ...imported.loadOptions.textures, ...given };
    // A plan holds what it assumes of its pictures.
    const compiled = Object.keys(given ?? {}).length ? undefined : imported.compiled;
    const options = { ...imported.loadOptions, textures, compiled };
    return {
      effect: await world.load(imported.effect, options),
      inputs: [...imported.inputs, ...inputs],
      imported,
    };
  }
}
