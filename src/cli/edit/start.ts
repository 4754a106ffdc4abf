import { existsSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { decodeText, NOT_TEXT } from '../../compiler/text/decode-text.js';
import { parseCompiled } from '../../loading/effect-text.js';
import { readNamedFile } from '../../loading/local-file.node.js';
import { MAX_SCENE_BYTES } from '../../importers/conversion.js';
import { checkNonePicked } from '../load-any.js';
import { note } from '../report.js';
import { checkSize } from '../../loading/download.js';
import { findRoot } from '../../loading/root.node.js';
import { isForeign } from '../../importers/is-foreign.js';
import { importFile, listFile } from '../import/import-file.js';
import { reportLosses } from '../import/report-losses.js';
import { effectPath } from '../stage.js';
import { DraftStore } from './draft-store.js';
import { EffectFolder, type NamedFile } from './folder.js';
import { isEffectName, MAX_NAME_BYTES, type Start } from '../../tools/protocol.js';
import { Imports } from './imports.js';
import { TOO_LONG } from './refusal.js';
import type { Served } from './routes.js';
import { Textures } from './textures.js';

type Place = Pick<Served, 'folder' | 'textures' | 'imports' | 'drafts'>;

function placeAt(path: string, namedRoot: string | undefined, named?: NamedFile): Place {
  const root = findRoot(path, namedRoot);
  const folder = new EffectFolder(path, root, named);
  return {
    folder,
    textures: new Textures(pathToFileURL(`${path}/`), root),
    imports: new Imports(folder, namedRoot),
    drafts: new DraftStore(folder.path),
  };
}

/** The bytes of a file that the editor can open, or `undefined` for one that it can make. */
async function inspect(path: string, root: string | undefined): Promise<Uint8Array | undefined> {
  if (!existsSync(path)) {
    if (Buffer.byteLength(basename(path)) > MAX_NAME_BYTES) throw new Error(TOO_LONG);
    if (!isEffectName(path)) throw new Error("there is no such file, and a new one's name ends in .json");
    if (!statSync(dirname(path), { throwIfNoEntry: false })?.isDirectory())
      throw new Error('its folder does not exist');
    return undefined;
  }
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
  const bytes = await readNamedFile(pathToFileURL(path), root, MAX_SCENE_BYTES);
  if (isForeign(bytes, path)) return bytes;
  checkSize(bytes.length);
  if (parseCompiled(bytes))
    throw new Error('it is a compiled effect; open the source that it was made from, and compile that again');
  if (decodeText(bytes).text.includes('\0')) throw new Error(NOT_TEXT);
  return bytes;
}

/** A file that cannot be imported is refused before the page opens, unless some of its effects may yet be picked there. */
async function tryImport(path: string, root: string | undefined, effects?: readonly string[]): Promise<void> {
  try {
    reportLosses(path, await importFile(path, { root, effects }));
  } catch (error) {
    if (effects || (await listFile(path, { root })).length < 2) throw error;
    note('the effects of this file cannot be opened together, so the editor asks which you want');
  }
}

/** What the argument of `iskra edit` means, and the folder that the editor then works in. */
export async function findStart(
  argument: string | undefined,
  root?: string,
  effects?: readonly string[],
): Promise<Place & { start: Start }> {
  if (argument === undefined) return { ...placeAt('.', root), start: { kind: 'none' } };
  const path = effectPath(argument);
  if (path !== argument) {
    checkNonePicked(path, effects);
    return { ...placeAt('.', root), start: { kind: 'preset', name: argument } };
  }
  let bytes;
  try {
    bytes = await inspect(argument, root);
  } catch (error) {
    throw new Error(`cannot edit ${argument}: ${(error as Error).message}`, { cause: error });
  }
  const named = { name: basename(argument), isForeign: !!bytes && isForeign(bytes, argument) };
  if (named.isForeign) await tryImport(argument, root, effects);
  else checkNonePicked(argument, effects);
  return { ...placeAt(dirname(argument), root, named), start: { kind: 'file', name: named.name, effects } };
}
