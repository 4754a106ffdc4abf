import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { decodeText } from '../../effect/decode-text.js';
import { MAX_FILE_BYTES } from '../../effect/limits.js';
import { isForeign } from '../../importers/is-foreign.js';
import { importFile } from '../import/import-file.js';
import { reportLosses } from '../import/report-losses.js';
import { effectPath } from '../stage.js';
import { EffectFolder, TOO_LARGE } from './folder.js';
import { isEffectName, type Start } from './protocol.js';

/** The bytes of a file that the editor can open, or `undefined` for one that it can make. */
function inspect(path: string): Uint8Array | undefined {
  if (!existsSync(path)) {
    if (!isEffectName(path)) throw new Error("there is no such file, and a new one's name ends in .json");
    if (!statSync(dirname(path), { throwIfNoEntry: false })?.isDirectory())
      throw new Error('its folder does not exist');
    return undefined;
  }
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
  if (stats.size > MAX_FILE_BYTES) throw new Error(TOO_LARGE);
  const bytes = readFileSync(path);
  if (!isForeign(bytes) && decodeText(bytes).text.includes('\0')) throw new Error('it is not a text file');
  return bytes;
}

/** What the argument of `iskra edit` means, and the folder that the editor then works in. */
export async function findStart(
  argument: string | undefined,
): Promise<{ folder: EffectFolder; start: Start }> {
  if (argument === undefined) return { folder: new EffectFolder('.'), start: { kind: 'none' } };
  if (effectPath(argument) !== argument)
    return { folder: new EffectFolder('.'), start: { kind: 'preset', name: argument } };
  let bytes;
  try {
    bytes = inspect(argument);
  } catch (error) {
    throw new Error(`cannot edit ${argument}: ${(error as Error).message}`, { cause: error });
  }
  const named = { name: basename(argument), isForeign: !!bytes && isForeign(bytes) };
  // The page imports it for itself; a file that cannot be imported is better refused here.
  if (named.isForeign) reportLosses(argument, await importFile(argument));
  return { folder: new EffectFolder(dirname(argument), named), start: { kind: 'file', name: named.name } };
}
