import { existsSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { decodeText, NOT_TEXT } from '../../compiler/text/decode-text.js';
import { parseCompiled } from '../../loading/effect-text.js';
import { readNamed } from '../../loading/files.js';
import { findRoot } from '../../loading/root.node.js';
import { isForeign } from '../../importers/is-foreign.js';
import { importFile } from '../import/import-file.js';
import { reportLosses } from '../import/report-losses.js';
import { effectPath } from '../stage.js';
import { DraftStore } from './draft-store.js';
import { EffectFolder, type NamedFile } from './folder.js';
import { isEffectName, type Start } from '../../tools/protocol.js';
import type { Served } from './routes.js';
import { Textures } from './textures.js';

type Place = Pick<Served, 'folder' | 'textures' | 'drafts'>;

function placeAt(path: string, namedRoot: string | undefined, named?: NamedFile): Place {
  const root = findRoot(path, namedRoot);
  const folder = new EffectFolder(path, root, named);
  return {
    folder,
    textures: new Textures(pathToFileURL(`${path}/`), root),
    drafts: new DraftStore(folder.path),
  };
}

/** The bytes of a file that the editor can open, or `undefined` for one that it can make. */
async function inspect(path: string, root: string | undefined): Promise<Uint8Array | undefined> {
  if (!existsSync(path)) {
    if (!isEffectName(path)) throw new Error("there is no such file, and a new one's name ends in .json");
    if (!statSync(dirname(path), { throwIfNoEntry: false })?.isDirectory())
      throw new Error('its folder does not exist');
    return undefined;
  }
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
  const { bytes } = await readNamed(pathToFileURL(path), { root });
  if (parseCompiled(bytes))
    throw new Error('it is a compiled effect; open the source that it was made from, and compile that again');
  if (!isForeign(bytes) && decodeText(bytes).text.includes('\0')) throw new Error(NOT_TEXT);
  return bytes;
}

/** What the argument of `iskra edit` means, and the folder that the editor then works in. */
export async function findStart(
  argument: string | undefined,
  root?: string,
): Promise<Place & { start: Start }> {
  if (argument === undefined) return { ...placeAt('.', root), start: { kind: 'none' } };
  if (effectPath(argument) !== argument)
    return { ...placeAt('.', root), start: { kind: 'preset', name: argument } };
  let bytes;
  try {
    bytes = await inspect(argument, root);
  } catch (error) {
    throw new Error(`cannot edit ${argument}: ${(error as Error).message}`, { cause: error });
  }
  const named = { name: basename(argument), isForeign: !!bytes && isForeign(bytes) };
  // The page imports it for itself; a file that cannot be imported is better refused here.
  if (named.isForeign) reportLosses(argument, await importFile(argument, { root }));
  return { ...placeAt(dirname(argument), root, named), start: { kind: 'file', name: named.name } };
}
